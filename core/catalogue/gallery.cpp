#include "core/catalogue/gallery.h"

#include "core/built_in/model_list.h"
#include "core/experiment_files/examples.h"
#include "core/support/language.h"

#include <algorithm>

namespace clab {

std::vector<std::string> shelfTitles() {
    std::vector<std::string> titles;
    for (const auto& model : builtInModels())
        titles.push_back(model->description().title);
    titles.push_back(sayLater("Typed models"));
    return titles;
}

std::vector<Preset> presetsOnShelf(std::size_t shelf) {
    if (shelf < builtInModels().size())
        return presetsOf(*builtInModels()[shelf]);
    static const std::vector<Preset> examples = [] {
        std::vector<Preset> all;
        for (const std::string& name : exampleNames())
            all.push_back({name, experimentNamed(name)});
        return all;
    }();
    return examples;
}

std::size_t shelfOf(const Model& model) {
    const auto isIt = [&model](const auto& other) { return other.get() == &model; };
    return std::find_if(builtInModels().begin(), builtInModels().end(), isIt) - builtInModels().begin();
}

} // namespace clab
