#include "app/cli/setup.h"

#include "app/export/output_file.h"
#include "core/experiment/presets.h"
#include "core/expression/formula.h"
#include "core/io/experiment_reader.h"
#include "core/io/experiment_writer.h"
#include "core/models/catalogue.h"
#include "core/support/errors.h"
#include "core/support/text.h"

#include <QFile>

#include <iostream>

namespace clab {
namespace {

Experiment readSubject(const Arguments& arguments, BareModel bareModel) {
    const std::optional<QString> subject = arguments.subject();
    std::shared_ptr<const Model> model = builtInModels().front();
    try {
        if (subject)
            model = findModel(subject->toStdString());
    } catch (const InputError&) {
        if (!QFile::exists(*subject) && !subject->contains('.') && !subject->contains('/'))
            throw;
        if (arguments.has("preset"))
            throw InputError("--preset goes with a model's name, not with a file");
        return readExperiment(readFile(*subject), subject->toStdString());
    }
    if (arguments.has("preset"))
        return findPreset(*model, arguments.text("preset").toStdString()).experiment;
    return bareModel == BareModel::Showcase ? presetsOf(*model).front().experiment : Experiment::of(model);
}

std::pair<std::string, std::string> nameAndValue(const QString& text, const std::string& usage) {
    if (!text.contains('='))
        throw InputError(usage + ", not " + inQuotes(text.toStdString()));
    return {text.section('=', 0, 0).trimmed().toStdString(), text.section('=', 1).toStdString()};
}

} // namespace

Setup readSetup(const Arguments& arguments, BareModel bareModel) {
    const Experiment original = readSubject(arguments, bareModel);
    Experiment edited = original;
    for (const QString& setting : arguments.all("set")) {
        const auto [name, value] = nameAndValue(setting, "--set takes NAME=VALUE");
        edited.set(name, value);
        if (edited.allRunsOverride(name))
            std::cerr << "constraint-lab: warning: every run has its own " << name
                      << ", so this has no effect; use --set " << edited.runs.front().name << '.' << name << '='
                      << value << '\n';
    }
    for (const QString& change : arguments.all("change")) {
        const std::string usage = "--change takes TIME:NAME=VALUE";
        if (!change.contains(':'))
            throw InputError(usage + ", not " + inQuotes(change.toStdString()));
        const auto [name, value] = nameAndValue(change.section(':', 1), usage);
        edited.change(parseValue(change.section(':', 0, 0).toStdString()), name, value);
    }
    if (edited.recipes() != original.recipes())
        edited.answer.clear();
    return {original, edited};
}

void saveSetup(const Arguments& arguments, const Setup& setup) {
    if (arguments.has("save"))
        writeFile(arguments.text("save"), writeExperiment(setup.edited));
}

} // namespace clab
