find_package(Threads REQUIRED)

embed_files(${CMAKE_CURRENT_BINARY_DIR}/preset_files.cpp
    FOLDER ${PROJECT_SOURCE_DIR}/assets/presets
    HEADER core/experiment/presets.h
    FUNCTION presetFiles)

embed_files(${CMAKE_CURRENT_BINARY_DIR}/example_files.cpp
    FOLDER ${PROJECT_SOURCE_DIR}/assets/models
    HEADER core/experiment/presets.h
    FUNCTION exampleFiles)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(constraint_lab_core STATIC ${sources}
    ${CMAKE_CURRENT_BINARY_DIR}/preset_files.cpp ${CMAKE_CURRENT_BINARY_DIR}/example_files.cpp)
group_sources_by_folder(constraint_lab_core SOURCES ${sources}
    ALONE elliptic.cpp following.cpp impact.cpp motion_series.cpp odeint_steppers.cpp polynomial.cpp series.cpp
        toml_value.cpp)
add_library(ConstraintLab::core ALIAS constraint_lab_core)
target_compile_features(constraint_lab_core PUBLIC cxx_std_20)
set_target_properties(constraint_lab_core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
target_compile_options(constraint_lab_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
# Only the headers in include are installed, and only they are kept compatible.
target_include_directories(constraint_lab_core PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(constraint_lab_core
    PUBLIC Threads::Threads
    PRIVATE $<BUILD_INTERFACE:constraint_lab_warnings>)
# All three are used as headers only, so a program that links the core needs none of them.
set(CONSTRAINT_LAB_HEADERS "" CACHE STRING "The folders with Eigen, Boost and toml++, for a cross-compiler")
if(NOT CONSTRAINT_LAB_HEADERS)
    find_package(Eigen3 REQUIRED NO_MODULE) # 3.4 or later; naming a version would rule out Eigen 5
    find_package(Boost 1.74 REQUIRED CONFIG)
    find_package(tomlplusplus 3.3 REQUIRED)
    foreach(library Eigen3::Eigen Boost::headers tomlplusplus::tomlplusplus)
        list(APPEND CONSTRAINT_LAB_HEADERS $<TARGET_PROPERTY:${library},INTERFACE_INCLUDE_DIRECTORIES>)
    endforeach()

endif()
target_include_directories(constraint_lab_core SYSTEM PRIVATE ${CONSTRAINT_LAB_HEADERS})
