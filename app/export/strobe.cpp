#include "app/export/strobe.h"

#include "app/scene/stage.h"
#include "app/style/palette.h"

namespace clab {

Strobe::Strobe(Experiment experiment, SnapshotOptions options, int flashes, double until,
               std::function<void(const Artwork&)> deliver)
    : FrameSeries(std::move(experiment), std::move(options)), m_flashes(flashes), m_deliver(std::move(deliver)) {
    m_experiment.view.layers[Picture::trailLayer] = false;
    m_experiment.duration = until > 0 ? until : m_experiment.duration;
    m_options.bare = true;
}

FrameSeries::Times Strobe::begin(Stage& stage, double end) {
    stage.stopFollowing();
    return {0, end / (m_flashes - 1), m_flashes};
}

/// As in a multiple exposure, each pixel keeps whatever stands out most from the background.
void Strobe::add(const QImage& frame, int index) {
    const auto contrast = [clear = m_options.page.clear, background = m_page.palette().background.rgb()](QRgb pixel) {
        return contrastOf(pixel, background) + (clear ? 4 * qAlpha(pixel) : 0);
    };
    if (index == 0)
        m_picture = frame;
    for (int y = 0; y < frame.height(); ++y)
        for (int x = 0; x < frame.width(); ++x)
            if (contrast(frame.pixel(x, y)) > contrast(m_picture.pixel(x, y)))
                m_picture.setPixel(x, y, frame.pixel(x, y));
}

bool Strobe::deliverSome() {
    m_deliver({m_page, drawingOf(m_picture, m_page.scale())});
    return true;
}

} // namespace clab
