#include "app/scene/run_view.h"

#include "app/scene/framing.h"
#include "core/analysis/time_scale.h"
#include "core/mechanics/equations.h"

#include <QPointF>

namespace clab {

void RunView::setResults(std::shared_ptr<const Results> results, Stretch stretch) {
    m_results = std::move(results);
    m_stretch = std::move(stretch);
    m_pace = TimeScale(m_results->experiment().duration).pace();
}

Sample RunView::moveTo(Sample sample) {
    for (Slot slot = 0; slot < sample.recorded.size(); ++slot)
        sample.recorded[slot] = m_stretch(slot, sample.recorded[slot]);
    m_now = Moment(recording().recipe(), m_results->experiment().presentationOf(recording().recipe()), sample);
    m_elapsed = playingTimeAt(sample.time);
    return sample;
}

QString RunView::label() const {
    return withLocalNumbers(words(m_results->experiment().runs[m_index].title()));
}

QVector3D RunView::lane() const {
    return laneOf(*m_results, 0, m_index);
}

QVariantMap RunView::ranges() const {
    QVariantMap all;
    const std::vector<Channel>& channels = recording().equations().channels();
    for (std::size_t i = 0; i < channels.size(); ++i) {
        const Interval range = Interval::of(recording().channel(i));
        all.insert(toQt(channels[i].name), range.isEmpty() ? QPointF() : QPointF(range.low, range.high));
    }
    return all;
}

} // namespace clab
