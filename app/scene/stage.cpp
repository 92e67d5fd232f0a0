#include "app/scene/stage.h"

#include "core/mechanics/equations.h"
#include "core/support/text.h"
#include "core/support/units.h"

#include <algorithm>

namespace clab {

Stage::Stage(std::shared_ptr<const Results> results, Instant instant, QObject* parent)
    : QObject(parent), m_results(std::move(results)) {
    for (std::size_t run = 0; run < m_results->runs().size(); ++run)
        m_runs.append(new RunView(static_cast<int>(run), this));
    for (std::size_t view = 0; view < picture().views().size(); ++view)
        m_viewpoints.append(new Viewpoint(view, this));
    setResults(m_results, std::move(instant), false);
    resetView();
}

const Picture& Stage::picture() const {
    return m_results->presentation(0).picture;
}

bool Stage::fits(const Results& results) const {
    return results.experiment().model == m_results->experiment().model &&
           results.runs().size() == m_results->runs().size();
}

void Stage::setResults(std::shared_ptr<const Results> results, Instant instant, bool holding) {
    m_results = std::move(results);
    m_instant = std::move(instant);
    if (!holding)
        m_stretch = Stretch(*m_results);
    for (RunView* run : std::as_const(m_runs))
        run->setResults(m_results, m_stretch);
    const Recording& recording = lead()->recording();
    m_powerFormat = QuantityFormat(
        "W", Interval::of(recording.channel(recording.equations().channelIndex("reaction_power"))).magnitude(),
        recording.noiseFloor("W"));
    const bool newLayers = adoptLayers();
    for (Viewpoint* view : std::as_const(m_viewpoints))
        view->reframe(holding);
    sample();
    for (RunView* run : std::as_const(m_runs)) {
        emit run->resultsChanged();
        emit run->nowChanged();
    }
    announceFrames();
    emit resultsChanged();
    if (newLayers)
        emit layersChanged();
    emit timeChanged();
}

/// A choice may bring other layers. Those that are new start as the experiment or else the model says.
bool Stage::adoptLayers() {
    const std::map<std::string, bool>& chosen = m_results->experiment().view.layers;
    QStringList names;
    for (const Picture::Layer& layer : picture().layers()) {
        names.append(toQt(layer.name));
        if (!m_layerNames.contains(names.back()) &&
            !(chosen.contains(layer.name) ? chosen.at(layer.name) : layer.shown))
            m_hidden.insert(layer.name);
    }
    return std::exchange(m_layerNames, names) != names;
}

void Stage::announceFrames() {
    for (Viewpoint* view : std::as_const(m_viewpoints)) {
        emit view->reframed();
        emit view->changed();
    }
}

void Stage::setInstant(Instant instant) {
    m_instant = std::move(instant);
    sample();
    for (RunView* run : std::as_const(m_runs))
        emit run->nowChanged();
    for (Viewpoint* view : std::as_const(m_viewpoints))
        emit view->changed();
    emit timeChanged();
}

void Stage::sample() {
    m_samples.clear();
    for (RunView* run : std::as_const(m_runs))
        m_samples.push_back(run->moveTo(m_instant.samples[run->index()]));
    chooseNotice();
}

/// Only the first is told in full, as four such sentences would bury the scene.
QString Stage::fault() const {
    QString first;
    QStringList others;
    for (const RunView* run : m_runs) {
        if (run->recording().fault().empty())
            continue;
        if (first.isEmpty())
            first = (m_runs.size() > 1 ? run->label() + " · " : "") + withLocalNumbers(toQt(run->recording().fault()));
        else
            others.append(run->label());
    }
    return others.isEmpty() ? first : tr("%1. Also off: %2").arg(first, others.join("; "));
}

/// The first warning, or else the first notice.
void Stage::chooseNotice() {
    m_notice.clear();
    m_noticeWarns = false;
    for (RunView* run : std::as_const(m_runs)) {
        if (const std::string warning = m_instant.warnings[run->index()]; !warning.empty() && !m_noticeWarns) {
            m_notice = toQt(warning);
            m_noticeWarns = true;
        }
        const std::vector<double>& values = m_samples[run->index()].recorded;
        for (const Picture::Notice& notice : run->picture().notices()) {
            if (!(values[notice.condition] > 0) || m_noticeWarns || (!m_notice.isEmpty() && !notice.warns))
                continue;
            const double value = values[notice.value];
            m_notice =
                words(notice.text)
                    .replace("{}", notice.warns && !isEverydaySize(value) ? powerText(value, 3) : fixedText(value, 2));
            if (m_runs.size() > 1)
                m_notice.prepend(run->label() + " · ");
            m_noticeWarns = notice.warns;
        }
    }
}

void Stage::resetView() {
    m_hidden.clear();
    m_layerNames.clear();
    adoptLayers();
    for (Viewpoint* view : std::as_const(m_viewpoints)) {
        view->reframe(false);
        view->reset();
    }
    emit layersChanged();
}

void Stage::saveTo(ViewSetup& setup) const {
    setup.layers.clear();
    for (const Picture::Layer& layer : picture().layers())
        if (layer.shown == m_hidden.contains(layer.name))
            setup.layers[layer.name] = !layer.shown;
    for (const Viewpoint* view : m_viewpoints)
        view->saveTo(setup);
}

void Stage::takeViewFrom(const Stage& other) {
    ViewSetup setup;
    other.saveTo(setup);
    for (const QString& name : other.m_layerNames) {
        m_hidden.erase(name.toStdString());
        if (other.m_hidden.contains(name.toStdString()))
            m_hidden.insert(name.toStdString());
    }
    for (Viewpoint* view : std::as_const(m_viewpoints)) {
        view->reframe(false);
        view->restore(setup);
    }
}

void Stage::stopFollowing() {
    m_follows = false;
    setResults(m_results, m_instant, false);
}

void Stage::setGrabbed(bool grabbed) {
    m_grabbed = grabbed;
    emit grabbedChanged(grabbed);
}

QString Stage::description() const {
    QStringList parts;
    const Picture::View& view = picture().views().front();
    for (const PlacedArrow& arrow :
         placeArrows(view, slotValues(0), m_viewpoints.front()->framing().scales, m_hidden)) {
        const Picture::Style& style = view.arrows[arrow.index].style;
        if (!style.unit.empty() && arrow.magnitude > lead()->recording().noiseFloor(style.unit))
            parts.append(toQt(style.symbol).replace('_', ' ') + ' ' + compactQuantity(arrow.magnitude, style.unit, 3));
    }
    if (!m_notice.isEmpty())
        parts.append(m_notice);
    return tr("%1 at %2: %3")
        .arg(words(m_results->experiment().model->description().title), compactQuantity(time(), "s", 3),
             parts.join(", "));
}

SlotValues Stage::slotValues(std::size_t run) const {
    return [&values = m_samples[run].recorded](Slot slot) { return values[slot]; };
}

QUrl Stage::scene() const {
    if (m_results->experiment().model->isTyped())
        return {"qrc:/qt/qml/ConstraintLab/scenes/TypedScene.qml"};
    QString name;
    for (const QString& word : toQt(m_results->experiment().model->name()).split('-'))
        name += word.left(1).toUpper() + word.mid(1);
    return {"qrc:/qt/qml/ConstraintLab/scenes/" + name + "Scene.qml"};
}

Viewpoint* Stage::viewpoint(const QString& name) const {
    return m_viewpoints.value(indexOfName(picture().views(), name.toStdString()));
}

void Stage::lookFrom(double azimuth, double elevation) {
    for (Viewpoint* view : std::as_const(m_viewpoints))
        if (!picture().views()[view->index()].fixed)
            view->lookFrom(azimuth, elevation);
}

void Stage::resetCameras() {
    for (Viewpoint* view : std::as_const(m_viewpoints))
        view->reset();
}

QStringList Stage::runTitles() const {
    QStringList titles;
    for (const RunView* run : m_runs)
        titles.append(run->label());
    return titles;
}

QStringList Stage::layerLabels() const {
    QStringList labels;
    for (const Picture::Layer& layer : picture().layers())
        labels.append(words(layer.label));
    return labels;
}

QStringList Stage::shownLayers() const {
    QStringList names = layerNames();
    names.removeIf([this](const QString& name) { return m_hidden.contains(name.toStdString()); });
    return names;
}

void Stage::showLayer(const QString& name, bool shown) {
    if (shown)
        m_hidden.erase(name.toStdString());
    else
        m_hidden.insert(name.toStdString());
    for (Viewpoint* view : std::as_const(m_viewpoints))
        view->reframe(false);
    announceFrames();
    emit layersChanged();
}

QString Stage::virtualWork() const {
    const double work = lead()->now().value("virtual_work");
    // The displacement is a metre long, so the work is as large as a force would be.
    const Recording& recording = lead()->recording();
    return QuantityFormat("J", std::abs(work), std::max(recording.noiseFloor("N"), recording.noiseFloor("J")))(work);
}

QString Stage::reactionPower() const {
    return m_powerFormat(lead()->now().value("reaction_power"));
}

QString Stage::gravity() const {
    const Recipe& recipe = m_results->recipes().front();
    const int g = indexOfName(recipe.equations->system().parameters(), "g");
    return g < 0 ? QString() : "g = " + compactQuantity(recipe.parametersAt(time())[g], "m/s²");
}

} // namespace clab
