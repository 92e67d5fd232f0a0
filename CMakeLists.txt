cmake_minimum_required(VERSION 3.22)
project(ConstraintLab VERSION 0.2.0 LANGUAGES CXX
    DESCRIPTION "Visualizer of constrained mechanics, with the constraint forces and their work")

option(CONSTRAINT_LAB_APP "Build the program, which needs Qt" ${PROJECT_IS_TOP_LEVEL})
if(PROJECT_IS_TOP_LEVEL)
    set(usually_tests ${CONSTRAINT_LAB_APP})
endif()
option(CONSTRAINT_LAB_TESTS "Build the tests and benchmarks; without the program, the core's tests" ${usually_tests})
option(CONSTRAINT_LAB_WERROR "Treat warnings as errors" OFF)
option(CONSTRAINT_LAB_FUZZERS "Build the fuzzers, which need Clang" OFF)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(EmbedFiles)
include(GNUInstallDirs)
include(Layers)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
    endif()
    find_program(CMAKE_CXX_COMPILER_LAUNCHER ccache)
    if(NOT CMAKE_CXX_COMPILER_LAUNCHER)
        unset(CMAKE_CXX_COMPILER_LAUNCHER CACHE)
    endif()
endif()

add_library(constraint_lab_warnings INTERFACE)
if(MSVC)
    target_compile_options(constraint_lab_warnings INTERFACE /W4 /utf-8 /bigobj $<$<BOOL:${CONSTRAINT_LAB_WERROR}>:/WX>)
else()
    # Aggregates are filled as far as needed, and the rest takes its defaults.
    target_compile_options(constraint_lab_warnings INTERFACE
        -Wall -Wextra -Wpedantic -Wno-missing-field-initializers $<$<BOOL:${CONSTRAINT_LAB_WERROR}>:-Werror>)
endif()

add_subdirectory(core)

if(CONSTRAINT_LAB_APP)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core Gui Qml Quick Quick3D QuickControls2 Svg LinguistTools)
    set(CMAKE_AUTOMOC ON)
    set(QT_QML_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/imports)
    add_subdirectory(app)
    add_subdirectory(qml)
endif()

if(CONSTRAINT_LAB_TESTS)
    enable_testing()
    add_subdirectory(tests)
    if(CONSTRAINT_LAB_APP)
        add_subdirectory(benchmarks)
        add_subdirectory(tools)
    endif()
endif()

if(CONSTRAINT_LAB_FUZZERS)
    add_subdirectory(tests/fuzz)
endif()

if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(packaging)
endif()
