#pragma once

#include "core/integration/run.h"
#include "core/model/presentation.h"

#include <QObject>
#include <QVector3D>
#include <QtQml/qqmlregistration.h>

namespace clab {

/// A run at one time, for a scene to place its apparatus by.
class Moment {
    Q_GADGET
    QML_VALUE_TYPE(moment)

public:
    Moment() = default;
    Moment(Recipe recipe, std::shared_ptr<const Presentation> shown, Sample sample);

    /// A value that the model exposes, a channel or a parameter. 0 while it has no value.
    Q_INVOKABLE double value(const QString& name) const;
    /// A body or a vector that the model exposes.
    Q_INVOKABLE QVector3D point(const QString& name) const;
    /// The option taken for a choice.
    Q_INVOKABLE QString option(const QString& name) const;

private:
    struct Data {
        Recipe recipe;
        std::shared_ptr<const Presentation> shown;
        Sample sample;
    };
    std::shared_ptr<const Data> m_data;
};

/// Three slots as a vector, from a function that gives one.
template <typename SlotValue>
QVector3D vectorAt(const SlotValue& slot, std::size_t first) {
    return {static_cast<float>(slot(first)), static_cast<float>(slot(first + 1)), static_cast<float>(slot(first + 2))};
}

inline QVector3D toVector(const std::array<double, 3>& point) {
    return vectorAt([&point](std::size_t axis) { return point[axis]; }, 0);
}

inline bool isDefined(QVector3D vector) {
    return std::isfinite(vector.x() + vector.y() + vector.z());
}

} // namespace clab
