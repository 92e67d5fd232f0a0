# Gives a target the function builtInDescriptions(), so that a new model in the folder needs no line anywhere else.
function(list_models target folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    set(pattern "^Model::Description ([A-Za-z0-9]+)\\(\\) {")
    foreach(source IN LISTS sources)
        file(STRINGS ${source} lines REGEX ${pattern} ENCODING UTF-8)
        if(lines MATCHES ${pattern})
            string(APPEND declarations "Model::Description ${CMAKE_MATCH_1}();\n")
            string(APPEND calls "models::${CMAKE_MATCH_1}(), ")
        else() # it may be a model that is still being written
            set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
        endif()
    endforeach()
    set(output ${CMAKE_CURRENT_BINARY_DIR}/built_in_files.cpp)
    target_sources(${target} PRIVATE ${output})
    file(CONFIGURE OUTPUT ${output} @ONLY CONTENT [[
#include "core/built_in/model_list.h"

namespace clab::models {
@declarations@}

std::vector<clab::Model::Description> clab::builtInDescriptions() {
    return {@calls@};
}
]])
endfunction()
