include(ListModels)
find_package(Threads REQUIRED)

# Eigen, Boost and toml++ are used as headers only, so a program that links the core needs none of them.
set(CONSTRAINT_LAB_HEADERS "" CACHE STRING "The folders with the headers of Eigen, Boost, toml++, ICU and Highway, for a cross-compiler")
if(NOT CONSTRAINT_LAB_HEADERS)
    find_package(Eigen3 REQUIRED NO_MODULE) # 3.4 or later; naming a version would rule out Eigen 5
    find_package(Boost 1.74 REQUIRED CONFIG)
    find_package(tomlplusplus 3.3 REQUIRED)
    find_package(ICU REQUIRED COMPONENTS uc i18n)
    find_package(hwy 1.0.3 REQUIRED CONFIG)
    foreach(library Eigen3::Eigen Boost::headers tomlplusplus::tomlplusplus ICU::uc)
        list(APPEND CONSTRAINT_LAB_HEADERS $<TARGET_PROPERTY:${library},INTERFACE_INCLUDE_DIRECTORIES>)
    endforeach()
endif()

# The layers are linked into one library, which is all that is installed.
add_library(constraint_lab_core STATIC)
add_library(ConstraintLab::core ALIAS constraint_lab_core)
set_target_properties(constraint_lab_core PROPERTIES EXPORT_NAME core)
target_compile_features(constraint_lab_core PUBLIC cxx_std_20)
target_link_libraries(constraint_lab_core PUBLIC Threads::Threads)
# Windows and macOS bring ICU's C interface along, without a version in its names, so nothing has to be shipped.
if(WIN32 OR APPLE)
    target_link_libraries(constraint_lab_core PRIVATE $<IF:$<PLATFORM_ID:Windows>,icu,icucore>)
    add_compile_definitions(U_DISABLE_RENAMING=1)
else()
    find_package(ICU REQUIRED COMPONENTS uc i18n)
    target_link_libraries(constraint_lab_core PRIVATE ICU::i18n ICU::uc)
endif()
# Only the headers in include are installed, and only they are kept compatible.
target_include_directories(constraint_lab_core PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

function(core_layer folder)
    set(target constraint_lab_core_${folder})
    add_library(${target} OBJECT)
    add_layer(${target} ${folder} ${ARGN})
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR} include)
    target_include_directories(${target} SYSTEM PRIVATE ${CONSTRAINT_LAB_HEADERS})
    target_sources(constraint_lab_core PRIVATE $<TARGET_OBJECTS:${target}>)
endfunction()

core_layer(support)
core_layer(expression USES support ALONE polynomial.cpp series.cpp)
core_layer(toml USES expression ALONE toml_value.cpp)
core_layer(algebra USES expression)
core_layer(measurement USES expression ALONE least_squares.cpp uncertainty.cpp)
core_layer(mechanics USES expression)
core_layer(simd USES mechanics ALONE lanes.cpp quick_step.cpp)
core_layer(integration USES simd ALONE auxiliary_integrator.cpp cone_problem.cpp contact_guess.cpp
    dependent_forces.cpp displacement.cpp impact.cpp load_sharing.cpp motion_series.cpp odeint_steppers.cpp
    redundancy.cpp)
core_layer(analysis USES integration ALONE classification.cpp)
core_layer(scene USES analysis)
core_layer(model USES scene algebra)
core_layer(theory USES model ALONE decompositions.cpp)
core_layer(assembly USES scene)
core_layer(built_in USES model assembly ALONE elliptic.cpp)
core_layer(model_files USES model assembly toml)
core_layer(experiment USES theory toml measurement)
core_layer(experiment_files USES experiment built_in model_files)
core_layer(csv USES experiment)
core_layer(catalogue USES experiment_files)
core_layer(document USES catalogue)
core_layer(library USES experiment_files)

# Highway compiles its code once for each set of instructions, and its library tells which the processor has. Vectors
# without a fixed size cannot be members, and a product that the compiler fuses at will would make lanes differ.
target_compile_definitions(constraint_lab_core_simd PRIVATE
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SSE4|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
if(NOT MSVC)
    target_compile_options(constraint_lab_core_simd PRIVATE -ffp-contract=off)
    target_compile_options(constraint_lab_core_expression PRIVATE -ffp-contract=off)
    target_compile_options(constraint_lab_core_integration PRIVATE -ffp-contract=off)
endif()
if(TARGET hwy::hwy)
    target_link_libraries(constraint_lab_core_simd PRIVATE hwy::hwy)
    target_link_libraries(constraint_lab_core PRIVATE hwy::hwy)
endif()
if(NOT TARGET hwy::hwy OR MINGW) # MinGW does not align the stack for wide vectors: GCC bug 54412
    target_compile_definitions(constraint_lab_core_simd PRIVATE HWY_COMPILE_ONLY_STATIC)
endif()

list_models(constraint_lab_core_built_in built_in)
embed_files(constraint_lab_core_experiment_files
    FOLDER ${PROJECT_SOURCE_DIR}/assets/models HEADER core/experiment_files/examples.h FUNCTION exampleFiles)
embed_files(constraint_lab_core_experiment_files
    FOLDER ${PROJECT_SOURCE_DIR}/assets/presets HEADER core/experiment_files/presets.h FUNCTION presetFiles)
embed_files(constraint_lab_core_catalogue
    FOLDER ${PROJECT_SOURCE_DIR}/assets/lessons HEADER core/catalogue/gallery.h FUNCTION lessonFiles)

# Boost's uBLAS derives from std::iterator, which Clang reports even in a system header.
set_source_files_properties(integration/odeint_steppers.cpp PROPERTIES
    COMPILE_OPTIONS $<$<CXX_COMPILER_ID:Clang,AppleClang>:-Wno-deprecated-declarations>)
