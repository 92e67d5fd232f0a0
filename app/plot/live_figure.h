#pragma once

#include "app/plot/figure.h"
#include "app/plot/sweep_figure.h"

#include <QObject>
#include <QPointF>
#include <QtQml/qqmlregistration.h>

namespace clab {

/// A figure on the screen, with what moves over it. A panel fills it in, and a GraphItem draws it.
class LiveFigure : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A panel fills this in")

public:
    using QObject::QObject;

    const std::shared_ptr<const Figure>& figure() const { return m_figure; }
    double time() const { return m_time; }
    /// Of each curve, in the units shown: under the pointer if it hovers, else at the cursor.
    const QList<QPointF>& points() const { return m_hovered.isEmpty() ? m_points : m_hovered; }
    const Interval& selection() const { return m_selection; }

signals:
    void figureChanged();
    void valuesChanged();

protected:
    std::shared_ptr<const Figure> m_figure;
    double m_time = 0;
    QList<QPointF> m_points;
    QList<QPointF> m_hovered;
    Interval m_selection;
};

/// The same for a SweepItem.
class LiveSweepFigure : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A panel fills this in")

public:
    using QObject::QObject;

    /// Null while there is no sweep.
    const std::shared_ptr<const SweepFigure>& figure() const { return m_figure; }
    /// The values that the varied parameters have in the scene.
    const std::vector<double>& present() const { return m_present; }

signals:
    void figureChanged();
    void presentChanged();

protected:
    std::shared_ptr<const SweepFigure> m_figure;
    std::vector<double> m_present;
};

} // namespace clab
