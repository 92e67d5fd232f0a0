# Makes a target the layer that holds a folder. It may include only itself and the folders beside it that it USES,
# with what they use in turn. Those must be declared first, so layers cannot form a circle.
#
# With CMAKE_UNITY_BUILD the folder is one unit, as most of a file's time goes to its headers. Files listed after ALONE
# have heavy headers of their own.
function(add_layer target folder)
    cmake_parse_arguments(ARG "" "" "USES;ALONE" ${ARGN})
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME tree)
    set(allowed ${folder})
    foreach(used IN LISTS ARG_USES)
        get_property(below DIRECTORY PROPERTY LAYER_${used})
        if(NOT below)
            message(FATAL_ERROR "${tree}/${folder} uses ${used}, which is no layer before it")
        endif()
        list(APPEND allowed ${below})
    endforeach()
    list(REMOVE_DUPLICATES allowed)
    set_property(DIRECTORY PROPERTY LAYER_${folder} ${allowed})

    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${folder}.includes)
    list(JOIN allowed "," allowed)
    add_custom_command(OUTPUT ${stamp}
        COMMAND ${CMAKE_COMMAND} -DTREE=${tree} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/${folder} -DALLOWED=${allowed}
            -P ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake
        COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
        DEPENDS ${sources}
        COMMENT "Checking the includes of ${tree}/${folder}"
        VERBATIM)
    target_sources(${target} PRIVATE ${sources} ${stamp})
    target_link_libraries(${target} PRIVATE constraint_lab_warnings)

    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${folder})
    foreach(name IN LISTS ARG_ALONE)
        set_source_files_properties(${folder}/${name} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endforeach()
endfunction()
