#pragma once

#include "app/style/numbers.h"
#include "core/analysis/recording.h"
#include "core/support/interval.h"

#include <QObject>
#include <QStringList>
#include <QtQml/qqmlregistration.h>

namespace clab {

/// The entries of a run's energy ledger, as bars on one scale.
class LedgerPanel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("EquationSheet makes this")
    Q_PROPERTY(QStringList labels MEMBER m_labels NOTIFY scaled)
    Q_PROPERTY(QList<int> ideas MEMBER m_ideas NOTIFY scaled)
    Q_PROPERTY(QString widestValue MEMBER m_widestValue NOTIFY scaled)
    /// Where zero and each entry lie along the bars, from 0 to 1.
    Q_PROPERTY(double zero READ zero NOTIFY scaled)
    Q_PROPERTY(QList<double> ends MEMBER m_ends NOTIFY changed)
    Q_PROPERTY(QStringList values MEMBER m_values NOTIFY changed)

public:
    using QObject::QObject;

    void setRecording(const Recording& recording);
    void setSample(const Sample& sample);
    double zero() const { return along(0); }

signals:
    void scaled();
    void changed();

private:
    double along(double energy) const;

    std::vector<std::size_t> m_channels;
    Interval m_range;
    QuantityFormat m_format;
    QString m_widestValue;
    QStringList m_labels;
    QList<int> m_ideas;
    QList<double> m_ends;
    QStringList m_values;
};

} // namespace clab
