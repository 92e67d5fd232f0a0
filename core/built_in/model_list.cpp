#include "core/built_in/model_list.h"

#include "core/built_in/built_in.h"
#include "core/support/errors.h"
#include "core/support/text.h"

namespace clab {

const std::vector<std::shared_ptr<const Model>>& builtInModels() {
    static const std::vector<std::shared_ptr<const Model>> all = [] {
        std::vector<std::shared_ptr<const Model>> list;
        for (const auto describe : {models::pendulum, models::bead, models::chart, models::disk, models::cylinder,
                                    models::doublePendulum, models::atwood, models::parabola, models::coordinates})
            list.push_back(std::make_shared<const Model>(describe()));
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
