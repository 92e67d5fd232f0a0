# With CMAKE_UNITY_BUILD, compiles each folder of a target as one unit. Most of a file's time goes to its headers, so this
# makes a full build and clang-tidy several times quicker. Files listed after ALONE have heavy headers of their own.
function(group_sources_by_folder target)
    cmake_parse_arguments(ARG "" "" "SOURCES;ALONE" ${ARGN})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS ARG_SOURCES)
        cmake_path(GET source FILENAME name)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        if(NOT name IN_LIST ARG_ALONE)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
        endif()
    endforeach()
endfunction()
