file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")

qt_add_library(constraint_lab_app STATIC)
qt_add_qml_module(constraint_lab_app
    URI ConstraintLab.Bridge
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY ${QT_QML_OUTPUT_DIRECTORY}/ConstraintLab/Bridge
    DEPENDENCIES QtQuick QtQuick3D
    SOURCES ${sources})
set_target_properties(constraint_lab_app PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()
# The generated type registration includes headers by their bare names.
target_include_directories(constraint_lab_app PRIVATE bridge plot scene style typeset)
target_compile_definitions(constraint_lab_app PRIVATE CONSTRAINT_LAB_VERSION="${PROJECT_VERSION}")
target_link_libraries(constraint_lab_app
    PUBLIC ConstraintLab::core Qt6::Quick Qt6::Quick3D
    PRIVATE Qt6::Concurrent Qt6::QuickControls2 Qt6::Svg constraint_lab_warnings)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.9)
    set(QT_NO_PRIVATE_MODULE_WARNING ON)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.6)
    target_link_libraries(constraint_lab_app PRIVATE Qt6::GuiPrivate) # QRhi
endif()

file(GLOB assets CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/assets/fonts/*.ttf ${PROJECT_SOURCE_DIR}/assets/icons/* ${PROJECT_SOURCE_DIR}/assets/shaders/*
    ${PROJECT_SOURCE_DIR}/assets/lessons/* ${PROJECT_SOURCE_DIR}/assets/thumbnails/*
    ${PROJECT_SOURCE_DIR}/assets/templates/*)
qt_add_resources(constraint_lab_app assets PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${assets})

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/translations/*.ts)
qt_add_translation(compiled_translations ${translations} OPTIONS -silent)
qt_add_resources(constraint_lab_app translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_translations})

qt_add_executable(constraint-lab main.cpp)
target_link_libraries(constraint-lab PRIVATE constraint_lab_window constraint_lab_warnings)
include(Deployment)

# Generated code only connects signals and registers types; optimising it would take longer than all the rest.
if(NOT MSVC)
    set_source_files_properties(
        ${CMAKE_CURRENT_BINARY_DIR}/constraint_lab_app_autogen/mocs_compilation.cpp
        ${CMAKE_CURRENT_BINARY_DIR}/constraint_lab_app_qmltyperegistrations.cpp
        PROPERTIES COMPILE_OPTIONS -O0)
endif()
