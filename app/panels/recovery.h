#pragma once

#include "app/panels/backup_folder.h"
#include "app/panels/job.h"

#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace clab {

class Lab;

/// Keeps unsaved work where the next start finds it after a crash, and offers back what it finds.
class Recovery : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Lab makes this")
    Q_PROPERTY(bool offered READ offered NOTIFY offeredChanged)

public:
    explicit Recovery(Lab* lab);

    /// Until this is called, it does nothing.
    void start();

    bool offered() const { return m_orphan != nullptr; }
    Q_INVOKABLE void restore();
    Q_INVOKABLE void discard();
    /// Leaves it for the next start.
    Q_INVOKABLE void postpone();

signals:
    void offeredChanged();
    void failed(const QString& message);

private:
    void lookForOrphan();
    void copy();
    void report(const QString& fault);

    Lab* m_lab;
    std::unique_ptr<BackupFolder> m_own;
    std::unique_ptr<BackupFolder> m_orphan;
    std::unique_ptr<BackupFolder> m_restored; // until its work is in the own folder
    bool m_wasOffered = false;
    bool m_hasFailed = false;
    QTimer m_soon;
    QTimer m_heartbeat;
    Job m_job;
};

} // namespace clab
