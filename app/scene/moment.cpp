#include "app/scene/moment.h"

#include "core/mechanics/equations.h"
#include "core/support/text.h"

namespace clab {
namespace {

void complain(const QString& name) {
    qWarning("The scene asks for '%s', which its model does not have", qPrintable(name));
}

} // namespace

Moment::Moment(Recipe recipe, std::shared_ptr<const Presentation> shown, Sample sample)
    : m_data(std::make_shared<const Data>(Data{std::move(recipe), std::move(shown), std::move(sample)})) {}

double Moment::value(const QString& name) const {
    if (!m_data)
        return 0;
    const std::string key = name.toStdString();
    const Equations& equations = *m_data->recipe.equations;
    double found = 0;
    if (const auto slot = m_data->shown->picture.named().find(key); slot != m_data->shown->picture.named().end())
        found = m_data->sample.recorded[slot->second];
    else if (const int channel = indexOfName(equations.channels(), key); channel >= 0)
        found = m_data->sample.channels[channel];
    else if (const int parameter = indexOfName(equations.system().parameters(), key); parameter >= 0)
        found = m_data->recipe.parametersAt(m_data->sample.time)[parameter];
    else
        complain(name);
    return std::isnan(found) ? 0 : found;
}

QVector3D Moment::point(const QString& name) const {
    if (!m_data)
        return {};
    const auto& named = m_data->shown->picture.named();
    const auto slot = named.find(name.toStdString());
    if (slot == named.end()) {
        complain(name);
        return {};
    }
    const QVector3D found = vectorAt([this](std::size_t i) { return m_data->sample.recorded[i]; }, slot->second);
    return isDefined(found) ? found : QVector3D();
}

QString Moment::option(const QString& name) const {
    if (!m_data)
        return {};
    const Parameters& parameters = m_data->recipe.equations->system().parameters();
    const int index = indexOfName(parameters, name.toStdString());
    if (index < 0 || !parameters[index].isChoice()) {
        complain(name);
        return {};
    }
    return QString::fromStdString(
        parameters[index].options[static_cast<std::size_t>(m_data->recipe.parameters[index])]);
}

} // namespace clab
