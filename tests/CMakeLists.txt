find_package(Qt6 6.4 REQUIRED COMPONENTS Core Test)
set(CMAKE_AUTOMOC ON)

# Tests that draw get a display of their own where there is Xvfb.
find_program(XVFB_RUN xvfb-run)
if(XVFB_RUN)
    set(with_display ${XVFB_RUN} -a -s "-screen 0 1440x900x24")
endif()

# One Qt Test program from FOLDER/NAME_test.cpp. It runs in the folder data.
function(add_lab_test folder name)
    cmake_parse_arguments(ARG "DISPLAY" "" "LIBRARIES;ARGUMENTS" ${ARGN})
    qt_add_executable(${name}_test ${folder}/${name}_test.cpp)
    target_link_libraries(${name}_test PRIVATE ConstraintLab::core Qt6::Test constraint_lab_warnings ${ARG_LIBRARIES})
    # The work is done in the libraries, and optimising the tests would only slow the build.
    target_compile_options(${name}_test PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
    if(ARG_DISPLAY)
        set(launcher ${with_display})
    endif()
    add_test(NAME ${folder}.${name} COMMAND ${launcher} $<TARGET_FILE:${name}_test> ${ARG_ARGUMENTS}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/data)
    set_tests_properties(${folder}.${name} PROPERTIES TIMEOUT 900 ENVIRONMENT "WAYLAND_DISPLAY=")
    if(ARG_DISPLAY)
        set_tests_properties(${folder}.${name} PROPERTIES RESOURCE_LOCK display)
    endif()
endfunction()

file(GLOB core_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/core core/*_test.cpp)
list(TRANSFORM core_tests REPLACE "_test\\.cpp$" "")
foreach(name IN LISTS core_tests)
    add_lab_test(core ${name})
endforeach()
find_package(Boost 1.74 REQUIRED CONFIG)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(hwy REQUIRED CONFIG)
target_link_libraries(lanes_test PRIVATE hwy::hwy)
target_link_libraries(fit_test PRIVATE Eigen3::Eigen)
target_link_libraries(reference_test PRIVATE Boost::headers)
# With CONSTRAINT_LAB_THOROUGH, it takes many minutes.
set_tests_properties(core.robustness PROPERTIES TIMEOUT 7200 ENVIRONMENT QTEST_FUNCTION_TIMEOUT=7200000)

if(NOT CONSTRAINT_LAB_APP)
    return()
endif()
find_package(Qt6 REQUIRED COMPONENTS QuickTest)

foreach(name presentation classroom file_opener workers window_thread)
    add_lab_test(app ${name} LIBRARIES constraint_lab_app)
endforeach()
add_lab_test(app prose LIBRARIES constraint_lab_app ARGUMENTS -platform offscreen)
add_lab_test(app picture LIBRARIES constraint_lab_window)
foreach(name command_line figures mishaps)
    add_lab_test(app ${name} DISPLAY LIBRARIES Qt6::Gui Qt6::Svg)
    add_dependencies(${name}_test constraint-lab)
endforeach()
foreach(name report measurement)
    add_lab_test(app ${name})
    add_dependencies(${name}_test constraint-lab)
endforeach()

add_lab_test(window window DISPLAY LIBRARIES constraint_lab_window Qt6::QuickTest
    ARGUMENTS -input ${CMAKE_CURRENT_SOURCE_DIR}/window -import qrc:/qt/qml)

add_test(NAME window.monkey COMMAND ${with_display} $<TARGET_FILE:window_test>
    -input ${CMAKE_CURRENT_SOURCE_DIR}/monkey -import qrc:/qt/qml)
set_tests_properties(window.monkey PROPERTIES TIMEOUT 2400 ENVIRONMENT "WAYLAND_DISPLAY=" RESOURCE_LOCK display)

find_program(GIT git)
foreach(way installed fetched)
    if(way STREQUAL "installed" OR (GIT AND EXISTS ${PROJECT_SOURCE_DIR}/.git))
        add_test(NAME library.${way} COMMAND ${CMAKE_COMMAND} -DWAY=${way} -DSOURCE=${PROJECT_SOURCE_DIR}
            -DBUILD=${PROJECT_BINARY_DIR} -DGIT=${GIT} -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER}
            -DLAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER} -DTYPE=$<CONFIG> -DPREFIX=${CMAKE_PREFIX_PATH}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/library/use_the_core.cmake)
    endif()
endforeach()
