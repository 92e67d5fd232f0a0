#include "app/cli/arguments.h"

#include "core/experiment/experiment.h"
#include "core/expression/formula.h"

#include "core/support/errors.h"
#include "core/support/text.h"

namespace clab {
namespace {

std::string spelled(const QString& option) {
    return (option == "o" ? "-" : "--") + option.toStdString();
}

} // namespace

Arguments::Arguments(const QString& command, const QStringList& words, const QStringList& options)
    : m_command(command) {
    std::vector<std::string> known;
    for (QString name : options) {
        const bool takesValue = name.endsWith('=');
        name.remove('=');
        m_parser.addOption(
            {name == "o" ? QStringList{"o", "output"} : QStringList{name}, {}, takesValue ? "value" : ""});
        known.push_back(spelled(name));
    }
    if (!m_parser.parse(QStringList{command} + words)) {
        const QStringList unknown = m_parser.unknownOptionNames();
        throw InputError(unknown.isEmpty() ? m_parser.errorText().toStdString()
                                           : unknownName("option", spelled(unknown.front()), known));
    }
    if (m_parser.positionalArguments().size() > 1)
        throw InputError("unexpected " + inQuotes(m_parser.positionalArguments()[1].toStdString()) + " after " +
                         inQuotes(m_parser.positionalArguments()[0].toStdString()) + "; see --help");
}

std::optional<QString> Arguments::subject() const {
    const QStringList words = m_parser.positionalArguments();
    return words.isEmpty() ? std::nullopt : std::optional(words.front());
}

void Arguments::requireSubject() const {
    if (!subject())
        throw InputError(m_command.toStdString() +
                         " needs a model's name or a file; 'constraint-lab list' shows the models");
}

QString Arguments::text(const QString& option, const QString& fallback) const {
    return has(option) ? m_parser.value(option) : fallback;
}

QString Arguments::required(const QString& option) const {
    if (!has(option))
        throw InputError(m_command.toStdString() + " needs " + spelled(option) + "; see --help");
    return text(option);
}

std::vector<std::string> Arguments::names(const QString& option) const {
    std::vector<std::string> found;
    for (const QString& name : all(option).join(',').split(','))
        if (!name.trimmed().isEmpty())
            found.push_back(name.trimmed().toStdString());
    if (has(option) && found.empty())
        throw InputError(spelled(option) + " needs at least one name");
    return found;
}

double Arguments::time(const QString& option, double fallback) const {
    if (!has(option))
        return fallback;
    double seconds = 0;
    try {
        seconds = parseValue(text(option).toStdString());
    } catch (const InputError& error) {
        throw InputError(spelled(option) + ": " + error.what());
    }
    Parameter{.name = spelled(option), .unit = "s", .valid = {0, Experiment::longestDuration}}.check(seconds);
    return seconds;
}

} // namespace clab
