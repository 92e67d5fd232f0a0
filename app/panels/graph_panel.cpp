#include "app/panels/graph_panel.h"

#include "core/analysis/time_scale.h"

namespace clab {
namespace {

/// No closer than the samples can bear, and no wider than ten times the whole.
std::array<double, 2> zoomed(const Interval& range, const Interval& whole, double factor, double about, double shift) {
    const double size = std::clamp(range.size() / factor, whole.size() / 50, whole.size() * 10);
    const double low = range.low + about * (range.size() - size) + shift * size;
    return {low, low + size};
}

} // namespace

bool GraphPanel::shows(Graph other) const {
    other.xRange = m_graph.xRange;
    other.yRange = m_graph.yRange;
    return other == m_graph;
}

void GraphPanel::setResults(std::shared_ptr<const Results> results, int place, bool holding) {
    m_place = place;
    m_hovered.clear();
    Figure figure(std::move(results), m_graph);
    if (holding && m_figure) {
        figure.previous = m_figure->previous ? m_figure->previous : m_figure;
        figure.hold(*m_figure);
    }
    m_figure = std::make_shared<const Figure>(std::move(figure));
    m_points.resize(curveCount());
    if (!m_selection.isEmpty())
        m_measures.measure(m_figure, m_selection);
    emit figureChanged();
}

void GraphPanel::setSamples(double time, const std::vector<Sample>& samples) {
    m_time = time;
    m_points.clear();
    for (const Curve& curve : m_figure->curves) {
        const QPointF point = curve.pointAt(samples[curve.column.run]);
        m_points.append({point.x() * m_figure->x.factor, curve.shown(point.y())});
    }
    emit valuesChanged();
}

QStringList GraphPanel::symbols() const {
    QStringList all;
    for (const Curve& curve : m_figure->curves)
        all.append(curve.symbol.section(':', 0, 0)); // a pinned run's letter, without its description
    return all;
}

QList<int> GraphPanel::ideas() const {
    QList<int> all;
    for (const Curve& curve : m_figure->curves)
        all.append(static_cast<int>(curve.idea));
    return all;
}

QStringList GraphPanel::widestValues() const {
    QStringList all;
    for (const Curve& curve : m_figure->curves) {
        const Interval range = Interval::of(curve.y);
        const double widest =
            m_figure->logarithmic ? -1.11e-11 : curve.shown(range.magnitude()) * (curve.shown(range.low) < 0 ? -1 : 1);
        const bool hasGaps = std::ranges::any_of(curve.y, [](double value) { return std::isnan(value); });
        all.append(m_figure->valueText(curve, hasGaps ? noValue : widest));
    }
    return all;
}

QStringList GraphPanel::values() const {
    QStringList all;
    for (qsizetype i = 0; i < points().size(); ++i)
        all.append(m_figure->valueText(m_figure->curves[i], points()[i].y()));
    return all;
}

void GraphPanel::hoverAt(double time) {
    m_hovered.clear();
    for (std::size_t i = 0; i < m_figure->curves.size() && !std::isnan(time); ++i) {
        const Curve& curve = m_figure->curves[i];
        const std::size_t sample = std::max<std::size_t>(curve.recording->samplesUntil(time), 1) - 1;
        m_hovered.append({curve.x[sample] * m_figure->x.factor, curve.shown(curve.y[sample])});
        m_hoverTime = i == 0 ? curve.recording->times()[sample] : m_hoverTime;
    }
    emit valuesChanged();
}

QString GraphPanel::hoverText() const {
    if (m_hovered.isEmpty())
        return {};
    const TimeScale scale(spanOf(*m_figure->results));
    const QString number = fixedText(m_hoverTime / scale.unit().size, scale.decimals() + 1);
    const QString time = tr("t = %1").arg(toQt(beforeUnit(number.toStdString(), scale.unit().text)));
    return againstTime() ? time
                         : tr("%1, across %2").arg(time, compactText(m_hovered.front().x() * m_figure->x.shown.factor));
}

void GraphPanel::zoomX(double factor, double about, double shift) {
    Graph whole = m_graph;
    whole.xRange.reset();
    const Interval all = Figure(m_figure->results, whole).x.range;
    auto [low, high] = zoomed(m_figure->x.range, all, factor, about, shift);
    // Time does not go on past what is computed.
    const double back = againstTime() ? std::max(all.low - low, std::min(all.high - high, 0.0)) : 0;
    m_graph.xRange = {low + back, high + back};
    if (againstTime() && high - low >= all.size() * (1 - 1e-9))
        m_graph.xRange.reset();
    redraw();
}

void GraphPanel::zoomY(double factor, double about, double shift) {
    Graph whole = m_graph;
    whole.yRange.reset();
    m_graph.yRange = zoomed(m_figure->y.range, Figure(m_figure->results, whole).y.range, factor, about, shift);
    redraw();
}

void GraphPanel::resetZoom() {
    m_graph.xRange.reset();
    m_graph.yRange.reset();
    select(0, 0);
    redraw();
}

void GraphPanel::select(double from, double until) {
    m_selection = from == until || !measurable() ? Interval() : Interval{std::min(from, until), std::max(from, until)};
    m_measures.measure(m_figure, m_selection);
    emit figureChanged();
}

} // namespace clab
