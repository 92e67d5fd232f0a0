#include "app/bridge/graph_panel.h"

#include "core/mechanics/equations.h"

namespace clab {

void GraphPanel::setFigure(Figure figure, bool holding) {
    if (holding && m_figure) {
        figure.previous = m_figure->previous ? m_figure->previous : m_figure;
        if (!m_figure->isZero) {
            figure.y.range = figure.isZero ? m_figure->y.range : figure.y.range;
            figure.y.range.include(m_figure->y.range);
            figure.isZero = false;
        }
        figure.x.range.include(m_figure->x.range);
    }
    m_figure = std::make_shared<const Figure>(std::move(figure));
    m_points.resize(curveCount());
    emit figureChanged();
}

void GraphPanel::setSamples(double time, const std::vector<Sample>& samples) {
    m_time = time;
    m_points.clear();
    for (const Curve& curve : m_figure->curves) {
        const std::vector<double>& channels = samples[curve.column.run].channels;
        m_points.append({channels[curve.xChannel] * m_figure->x.factor, curve.shown(channels[curve.column.channel])});
    }
    emit valuesChanged();
}

QString GraphPanel::title() const {
    return m_figure->y.title;
}

QStringList GraphPanel::symbols() const {
    QStringList all;
    for (const Curve& curve : m_figure->curves)
        all.append(curve.symbol);
    return all;
}

QList<int> GraphPanel::ideas() const {
    QList<int> all;
    for (const Curve& curve : m_figure->curves)
        all.append(static_cast<int>(curve.idea));
    return all;
}

QString GraphPanel::valueText(const Curve& curve, double shown) const {
    QString number = curve.format(shown);
    if (!curve.showsUnit || std::isnan(shown))
        return number;
    return DisplayUnit(curve.recording->equations().channels()[curve.column.channel].unit).after(number);
}

QStringList GraphPanel::widestValues() const {
    QStringList all;
    for (const Curve& curve : m_figure->curves) {
        const Interval range = Interval::of(curve.y);
        all.append(valueText(curve, curve.shown(range.magnitude()) * (curve.shown(range.low) < 0 ? -1 : 1)));
    }
    return all;
}

QStringList GraphPanel::values() const {
    QStringList all;
    for (qsizetype i = 0; i < m_points.size(); ++i)
        all.append(valueText(m_figure->curves[i], m_points[i].y()));
    return all;
}

} // namespace clab
