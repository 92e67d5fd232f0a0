#include "app/scene/trail_geometry.h"

#include "app/scene/mesh.h"
#include "core/mechanics/equations.h"

namespace clab {
namespace {

void addPath(Mesh& mesh, const RunView& run, Slot slot) {
    const Recording& recording = run.recording();
    QList<QVector3D> points;
    QList<float> times;
    for (std::size_t i = 0; i < recording.size(); ++i) {
        const QVector3D point = vectorAt([&](Slot s) { return run.recorded(s, i); }, slot);
        if (isDefined(point)) {
            points.append(point);
            times.append(static_cast<float>(run.playingTimeAt(recording.times()[i])));
        }
    }
    mesh.addRibbon(points, times);
}

/// Squares for the line shader, which knows a dot by its normal: the corner's offset, with z out of range.
void addDots(Mesh& mesh, const RunView& run, Slot slot) {
    const Recording& recording = run.recording();
    auto event = recording.events().begin();
    for (std::size_t i = 0; i < recording.size() && event != recording.events().end(); ++i) {
        const double time = recording.times()[i];
        if (time < event->time)
            continue;
        while (event != recording.events().end() && event->time <= time)
            ++event;
        const QVector3D point = vectorAt([&](Slot s) { return run.recorded(s, i); }, slot);
        const auto mark = static_cast<float>(run.playingTimeAt(time));
        for (const float up : {-1.0F, 1.0F})
            if (isDefined(point))
                mesh.addRow({{point, {-1, up, 9}, {0, mark}}, {point, {1, up, 9}, {0, mark}}}, up < 0);
    }
}

} // namespace

TrailGeometry::TrailGeometry() {
    connect(this, &TrailGeometry::changed, this, &TrailGeometry::build);
    build();
}

void TrailGeometry::setRun(RunView* run) {
    if (m_run)
        m_run->disconnect(this);
    m_run = run;
    if (m_run)
        connect(run, &RunView::resultsChanged, this, &TrailGeometry::build);
    emit changed();
}

void TrailGeometry::build() {
    Mesh mesh;
    if (m_run && !m_point.isEmpty()) {
        const auto& named = m_run->picture().named();
        if (const auto slot = named.find(m_point.toStdString()); slot == named.end())
            qWarning("The scene asks for the trail of '%s', which its model does not have", qPrintable(m_point));
        else
            (m_eventsOnly ? addDots : addPath)(mesh, *m_run, slot->second);
    }
    mesh.upload(*this);
}

} // namespace clab
