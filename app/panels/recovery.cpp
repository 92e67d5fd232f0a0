#include "app/panels/recovery.h"

#include "app/panels/error_text.h"
#include "app/panels/lab.h"
#include "app/panels/model_editor.h"

#include <QStandardPaths>
#include <QUuid>

namespace clab {
namespace {

QString backupRoot() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved";
}

QString faultOf(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const std::exception& error) {
        return errorText(error);
    }
}

} // namespace

Recovery::Recovery(Lab* lab) : QObject(lab), m_lab(lab) {
    m_soon.setSingleShot(true);
    m_soon.setInterval(500);
    connect(&m_soon, &QTimer::timeout, this, &Recovery::copy);
    connect(&m_heartbeat, &QTimer::timeout, this, [this] {
        for (BackupFolder* folder : {m_own.get(), m_orphan.get()})
            if (const QString fault = folder != nullptr ? faultOf([=] { folder->renew(); }) : ""; !fault.isEmpty())
                report(fault);
    });
    // Not from the last change, or steady typing would never be copied.
    connect(lab->controller(), &DocumentController::changed, this, [this] {
        if (m_own && !m_soon.isActive())
            m_soon.start();
    });
    connect(lab->controller(), &DocumentController::closed, this, [this] {
        m_soon.stop();
        m_job.cancel();
        if (const std::unique_ptr<BackupFolder> own = std::move(m_own))
            own->remove();
    });
}

void Recovery::start() {
    lookForOrphan();
    m_own = std::make_unique<BackupFolder>(backupRoot() + '/' + QUuid::createUuid().toString(QUuid::Id128));
    m_soon.start();
    m_heartbeat.start(BackupFolder::staleAfter / 6);
    // Another computer may have crashed only a moment ago.
    QTimer::singleShot(BackupFolder::staleAfter + std::chrono::seconds(2), Qt::PreciseTimer, this, [this] {
        if (!m_wasOffered && !m_lab->panels()->presenting)
            lookForOrphan();
    });
}

void Recovery::lookForOrphan() {
    m_orphan = BackupFolder::orphanIn(backupRoot());
    m_wasOffered = offered();
    emit offeredChanged();
}

void Recovery::copy() {
    Document document = m_lab->document();
    if (document.isUnsaved(Document::Part::Experiment))
        document.keepView(m_lab->snapshot());
    const auto work = [this, document, hasRestored = m_restored != nullptr](Job::Promise&) {
        Backup backup;
        QString fault; // of one part, which must not cost the others their copies
        for (const Document::Part part : Document::parts)
            fault += faultOf([&] { backup.merge(backupOf(document, part)); });
        return [=, this] {
            report(fault + faultOf([&] { m_own->write(backup); }));
            if (hasRestored && m_restored && !m_hasFailed)
                std::exchange(m_restored, nullptr)->remove();
        };
    };
    m_job.follow(work, [this](const QString& fault) { report(fault); });
}

void Recovery::report(const QString& fault) {
    if (!std::exchange(m_hasFailed, !fault.isEmpty()) && m_hasFailed)
        emit m_lab->controller()->troubled(tr("Unsaved work is not safe from a crash: %1").arg(fault));
}

void Recovery::restore() {
    Backup backup;
    if (const QString fault = m_orphan ? faultOf([&] { backup = m_orphan->read(); }) : ""; backup.empty())
        return emit failed(fault);
    const auto read = [backup](const Document&) {
        return [work = readBackup(backup)](Document& document) { document.restore(work); };
    };
    const auto restored = [this, before = m_lab->document().opening()](const QString& fault) {
        if (!fault.isEmpty())
            return emit failed(fault);
        m_restored = std::move(m_orphan);
        emit offeredChanged();
        copy();
        const Document& document = m_lab->document();
        if (document.isUnsaved(Document::Part::Model) && (document.runsText() || document.opening() == before))
            m_lab->modelEditor()->show();
    };
    m_lab->controller()->prepare(read, {this, restored});
}

void Recovery::discard() {
    if (m_orphan)
        m_orphan->remove();
    postpone();
}

void Recovery::postpone() {
    m_orphan.reset();
    emit offeredChanged();
}

} // namespace clab
