#include "core/experiment_files/examples.h"

#include "core/built_in/model_list.h"
#include "core/experiment_files/experiment_reader.h"
#include "core/support/errors.h"
#include "core/support/text.h"

namespace clab {

std::vector<std::string> exampleNames() {
    std::vector<std::string> names;
    for (const EmbeddedFile& file : exampleFiles())
        names.push_back(file.name());
    return names;
}

std::optional<Experiment> findExample(const std::string& name) {
    for (const EmbeddedFile& file : exampleFiles())
        if (equalIgnoringCase(file.name(), trimmed(name)))
            return readModelFile(file.text, file.name() + ".toml");
    return {};
}

Experiment experimentNamed(const std::string& name) {
    if (std::optional<Experiment> example = findExample(name))
        return *example;
    std::vector<std::string> names;
    for (const auto& model : builtInModels()) {
        if (equalIgnoringCase(model->name(), trimmed(name)))
            return Experiment::of(model);
        names.push_back(model->name());
    }
    for (const std::string& example : exampleNames())
        names.push_back(example);
    throw InputError(unknownName("model", name, names));
}

} // namespace clab
