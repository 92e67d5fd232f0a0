# Gives a target a C++ function that returns the TOML files under a folder, sorted by path.
# The core has no Qt, and so no resource system.
function(embed_files target)
    cmake_parse_arguments(ARG "" "FOLDER;HEADER;FUNCTION" "" ${ARGN})
    file(GLOB_RECURSE paths CONFIGURE_DEPENDS RELATIVE ${ARG_FOLDER} ${ARG_FOLDER}/*.toml)
    list(SORT paths COMPARE NATURAL)
    set(entries "")
    foreach(path IN LISTS paths)
        file(READ ${ARG_FOLDER}/${path} text)
        string(APPEND entries "        {\"${path}\", R\"embedded(${text})embedded\"},\n")
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARG_FOLDER}/${path})
    endforeach()
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${ARG_FUNCTION}_files.cpp)
    target_sources(${target} PRIVATE ${output})
    file(CONFIGURE OUTPUT ${output} @ONLY CONTENT [[
#include "@ARG_HEADER@"

std::vector<clab::EmbeddedFile> clab::@ARG_FUNCTION@() {
    return {
@entries@    };
}
]])
endfunction()
