find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(Boost 1.74 REQUIRED CONFIG)
find_package(tomlplusplus 3.3 REQUIRED)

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
    ALONE bridging.cpp elliptic.cpp multiplier_solver.cpp polynomial.cpp series.cpp toml_value.cpp)
add_library(ConstraintLab::core ALIAS constraint_lab_core)
target_compile_features(constraint_lab_core PUBLIC cxx_std_20)
target_include_directories(constraint_lab_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(constraint_lab_core
    PRIVATE $<BUILD_INTERFACE:constraint_lab_warnings>)
# All three are used as headers only, so a program that links the core needs none of them.
foreach(library Eigen3::Eigen Boost::headers tomlplusplus::tomlplusplus)
    target_include_directories(constraint_lab_core SYSTEM PRIVATE $<TARGET_PROPERTY:${library},INTERFACE_INCLUDE_DIRECTORIES>)
endforeach()

