#include "core/built_in/model_list.h"

#include "core/support/errors.h"
#include "core/support/text.h"

#include <algorithm>

namespace clab {

const std::vector<std::shared_ptr<const Model>>& builtInModels() {
    static const std::vector<std::shared_ptr<const Model>> all = [] {
        std::vector<std::shared_ptr<const Model>> list;
        for (Model::Description& description : builtInDescriptions())
            list.push_back(std::make_shared<const Model>(std::move(description)));
        std::ranges::stable_sort(list, {}, [](const auto& model) { return model->description().rank; });
        return list;
    }();
    return all;
}

std::shared_ptr<const Model> findModel(const std::string& name) {
    std::vector<std::string> names;
    for (const auto& model : builtInModels()) {
        if (equalIgnoringCase(model->name(), trimmed(name)))
            return model;
        names.push_back(model->name());
    }
    throw InputError(unknownName("model", name, names));
}

} // namespace clab
