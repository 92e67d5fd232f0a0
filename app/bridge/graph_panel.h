#pragma once

#include "app/plot/figure.h"

#include <QObject>
#include <QPointF>
#include <QtQml/qqmlregistration.h>

namespace clab {

/// One graph in the window: its figure, and the values at the cursor.
class GraphPanel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Lab makes these")
    Q_PROPERTY(QString title READ title NOTIFY figureChanged)
    Q_PROPERTY(bool isStrip READ isStrip NOTIFY figureChanged)
    Q_PROPERTY(bool againstTime READ againstTime NOTIFY figureChanged)
    Q_PROPERTY(int curveCount READ curveCount NOTIFY figureChanged)
    Q_PROPERTY(QStringList symbols READ symbols NOTIFY figureChanged)
    Q_PROPERTY(QList<int> ideas READ ideas NOTIFY figureChanged)
    Q_PROPERTY(QStringList widestValues READ widestValues NOTIFY figureChanged)
    Q_PROPERTY(QStringList values READ values NOTIFY valuesChanged)

public:
    GraphPanel(Graph graph, QObject* parent) : QObject(parent), m_graph(std::move(graph)) {}

    const Graph& graph() const { return m_graph; }
    const std::shared_ptr<const Figure>& figure() const { return m_figure; }

    /// While `holding`, the axes only grow and the figure from before stays, faintly.
    void setFigure(Figure figure, bool holding);
    void setSamples(double time, const std::vector<Sample>& samples);

    QString title() const;
    bool isStrip() const { return m_figure->isZero; }
    bool againstTime() const { return m_figure->againstTime; }
    int curveCount() const { return static_cast<int>(m_figure->curves.size()); }
    QStringList symbols() const;
    QList<int> ideas() const;
    /// Stand-ins as wide as each value gets, so that read-outs keep their places.
    QStringList widestValues() const;
    QStringList values() const;

    double time() const { return m_time; }
    /// Of each curve, in the units shown.
    const QList<QPointF>& points() const { return m_points; }

signals:
    void figureChanged();
    void valuesChanged();

private:
    QString valueText(const Curve& curve, double shown) const;

    Graph m_graph;
    std::shared_ptr<const Figure> m_figure;
    double m_time = 0;
    QList<QPointF> m_points;
};

} // namespace clab
