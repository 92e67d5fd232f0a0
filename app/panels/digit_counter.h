#pragma once

#include "app/panels/job.h"
#include "app/plot/lost_digits.h"

#include <QtQml/qqmlregistration.h>

namespace clab {

/// Counts the digits of results that are already shown, in the background, and says where the first run loses them.
class DigitCounter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Lab makes this")
    Q_PROPERTY(bool pending READ pending NOTIFY changed)
    Q_PROPERTY(bool lost READ lost NOTIFY changed)
    Q_PROPERTY(double lostAt READ lostAt NOTIFY changed)
    Q_PROPERTY(QString label READ label NOTIFY changed)
    Q_PROPERTY(double shadeStrength READ shadeStrength CONSTANT)

public:
    using QObject::QObject;

    /// Takes the results that are shown. Those that are not `settled` will soon be replaced, and are not counted.
    void follow(const std::shared_ptr<const Results>& results, bool settled);
    /// Leaves the processor to newer work.
    void cancel();
    /// Runs the event loop, without the user's input, until the count is in.
    void waitUntilDone() const;

    bool pending() const { return m_job.pending(); }
    bool lost() const { return m_lost.has_value(); }
    double lostAt() const { return m_lost ? m_lost->from : 0; }
    QString label() const { return m_lost ? m_lost->label : QString(); }
    static double shadeStrength() { return LostDigits::strength; }

signals:
    /// The same results, with their digits.
    void counted(const std::shared_ptr<const clab::Results>& results);
    void changed();

private:
    void receive(const std::shared_ptr<const Results>& results);

    std::weak_ptr<const Results> m_counted;
    std::optional<LostDigits> m_lost;
    Job m_job;
};

} // namespace clab
