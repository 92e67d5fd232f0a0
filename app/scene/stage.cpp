#include "app/scene/stage.h"

#include "core/mechanics/equations.h"
#include "core/support/text.h"
#include "core/support/units.h"

namespace clab {

Stage::Stage(std::shared_ptr<const Results> results, Instant instant, QObject* parent)
    : QObject(parent), m_results(std::move(results)), m_instant(std::move(instant)),
      m_staging(footageOf(m_results), m_results->experiment().view) {
    chooseNotice();
}

bool Stage::fits(const Results& results) const {
    return results.experiment().model == m_results->experiment().model &&
           results.runs().size() == m_results->runs().size() &&
           results.experiment().view.observer == m_results->experiment().view.observer;
}

void Stage::setResults(std::shared_ptr<const Results> results, Instant instant, bool holding) {
    const QStringList layers = layerNames();
    m_results = std::move(results);
    m_instant = std::move(instant);
    using Hold = Staging::Hold;
    m_staging.setFootage(footageOf(m_results, holding ? &footage() : nullptr), m_results->experiment().view,
                         m_grabbed ? Hold::Frame
                         : holding ? Hold::Scales
                                   : Hold::Nothing);
    chooseNotice();
    emit restaged();
    emit resultsChanged();
    if (layers != layerNames()) // a choice may bring other layers
        emit layersChanged();
    emit timeChanged();
}

void Stage::setInstant(Instant instant) {
    m_instant = std::move(instant);
    chooseNotice();
    emit timeChanged();
}

QStringList Stage::runTitles() const {
    QStringList titles;
    for (std::size_t run = 0; run < footage().size(); ++run)
        titles.append(toQt(footage().title(run)));
    return titles;
}

void Stage::restore(const ViewSetup& setup) {
    m_staging.restore(setup);
    emit restaged();
    emit layersChanged();
}

void Stage::takeViewFrom(const Stage& other) {
    ViewSetup setup;
    other.saveTo(setup);
    restore(setup);
}

void Stage::setViewpoint(std::size_t view, const Viewpoint& viewpoint) {
    m_staging.setViewpoint(view, viewpoint);
    emit restaged();
}

void Stage::lookFrom(double azimuth, double elevation) {
    for (std::size_t view = 0; view < footage().picture().views().size(); ++view)
        if (!footage().view(view).isFixed())
            m_staging.setViewpoint(view, Viewpoint::from({azimuth, elevation}));
    emit restaged();
}

void Stage::resetCameras() {
    for (std::size_t view = 0; view < footage().picture().views().size(); ++view)
        m_staging.setViewpoint(view, m_staging.viewpointIn(m_results->experiment().view, view));
    emit restaged();
}

void Stage::stopFollowing() {
    m_staging.stopFollowing();
    emit restaged();
}

void Stage::setGrabbed(bool grabbed) {
    if (std::exchange(m_grabbed, grabbed) != grabbed)
        emit grabbedChanged(grabbed);
}

/// Of many free-body diagrams, only the one that is open.
bool Stage::isListed(const Picture::Layer& layer) const {
    return !layer.isDiagram || !m_staging.hidden().contains(layer.name) ||
           std::ranges::count_if(footage().picture().layers(), &Picture::Layer::isDiagram) <= 5;
}

void Stage::mark(const QString& thing) {
    if (thing.toStdString() == m_staging.marked())
        return;
    m_staging.mark(thing.toStdString());
    emit restaged();
}

QStringList Stage::layerNames() const {
    QStringList names;
    for (const Picture::Layer& layer : footage().picture().layers())
        if (isListed(layer))
            names.append(toQt(layer.name));
    return names;
}

QStringList Stage::layerLabels() const {
    QStringList labels;
    for (const Picture::Layer& layer : footage().picture().layers())
        if (isListed(layer))
            labels.append(words(layer.label));
    return labels;
}

QStringList Stage::shownLayers() const {
    QStringList names = layerNames();
    names.removeIf([this](const QString& name) { return m_staging.hidden().contains(name.toStdString()); });
    return names;
}

void Stage::showLayer(const QString& name, bool shown) {
    m_staging.showLayer(name.toStdString(), shown);
    emit restaged();
    emit layersChanged();
}

/// Only the first is told in full, as four such sentences would bury the scene.
QString Stage::fault() const {
    QString first;
    QStringList others;
    for (std::size_t run = 0; run < footage().size(); ++run) {
        if (footage().recording(run).fault().empty())
            continue;
        const QString title = toQt(footage().title(run));
        if (first.isEmpty())
            first = (footage().size() > 1 ? title + " · " : "") + toQt(footage().recording(run).fault().text());
        else
            others.append(title);
    }
    return others.isEmpty() ? first : tr("%1. Also off: %2").arg(first, others.join("; "));
}

/// The first warning, or else the first notice.
void Stage::chooseNotice() {
    m_notice.clear();
    m_noticeWarns = false;
    for (std::size_t run = 0; run < footage().size(); ++run) {
        if (!m_instant.warnings[run].empty() && !m_noticeWarns) {
            m_notice = toQt(m_instant.warnings[run].text());
            m_noticeWarns = true;
        }
        const std::vector<double>& values = samples()[run].recorded;
        for (const Instruments::Notice& notice : footage().picture(run).instruments().notices) {
            if (!(values[notice.condition] > 0) || m_noticeWarns || (!m_notice.isEmpty() && !notice.warns))
                continue;
            const double value = values[notice.value];
            m_notice =
                words(notice.text)
                    .replace("{}", notice.warns && !isEverydaySize(value) ? powerText(value, 3) : fixedText(value, 2));
            if (footage().size() > 1)
                m_notice.prepend(toQt(footage().title(run)) + " · ");
            m_noticeWarns = notice.warns;
        }
    }
}

QString Stage::description() const {
    QStringList parts;
    for (const PlacedArrow& arrow :
         m_staging.framing(0).arrowsIn(footage().glanceOf(samples()), footage(), m_staging.hidden())) {
        const Style& style = arrow.arrow->style;
        if (arrow.run == 0 && !style.unit.empty() && arrow.magnitude > footage().recording(0).noiseFloor(style.unit))
            parts.append(toQt(style.symbol).replace('_', ' ') + ' ' + compactQuantity(arrow.magnitude, style.unit, 3));
    }
    if (!m_notice.isEmpty())
        parts.append(m_notice);
    return tr("%1 at %2: %3")
        .arg(words(m_results->experiment().model->description().title), compactQuantity(time(), "s", 3),
             parts.join(", "));
}

QString Stage::virtualWork() const {
    const double work = samples()[0].recorded[footage().picture().virtualWork()];
    // The displacement is a metre long, so the work is as large as a force would be.
    const Recording& recording = footage().recording(0);
    return std::isnan(work) ? QString()
                            : QuantityFormat("J", std::abs(work),
                                             std::max(recording.noiseFloor("N"), recording.noiseFloor("J")))(work);
}

QString Stage::reactionPower() const {
    const Recording& recording = footage().recording(0);
    const std::size_t power = recording.equations().channelIndex("reaction_power");
    return QuantityFormat("W", Interval::of(recording.channel(power)).magnitude(),
                          recording.noiseFloor("W"))(samples()[0].channels[power]);
}

QString Stage::gravity() const {
    const Recipe& recipe = m_results->recipes().front();
    const int g = indexOfName(recipe.equations->system().parameters(), "g");
    return g < 0 ? QString() : "g = " + compactQuantity(recipe.parametersAt(time())[g], "m/s²");
}

} // namespace clab
