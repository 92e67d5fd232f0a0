#pragma once

#include "app/scene/lens.h"

namespace clab {

/// Drags a body, or the tip of its velocity, to set the first run's start. It searches the parameters that the model
/// names for the start that looks nearest to the pointer, so whatever it finds lies on the constraints.
class StartDrag : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(clab::Lens* lens MEMBER m_lens NOTIFY lensChanged)

public:
    using QObject::QObject;

    /// Whether there is something to drag at a point. With `velocity`, a body stands for its velocity.
    Q_INVOKABLE bool aim(QPointF point, bool velocity);
    /// Drags what was last aimed at.
    Q_INVOKABLE void moveTo(QPointF point);
    Q_INVOKABLE void release();

signals:
    void lensChanged();

private:
    struct Handle {
        Slot at = 0;
        Slot vector = 0;
        double scale = 0;
        std::vector<std::string> sets;
    };

    double distanceOf(const Recipe& recipe, QPointF point) const;

    Lens* m_lens = nullptr;
    Handle m_handle;
};

} // namespace clab
