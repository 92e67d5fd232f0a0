#include "app/bridge/recovery.h"

#include "app/export/output_file.h"
#include "core/support/errors.h"

#include <QUuid>

namespace clab {
namespace {

std::unique_ptr<QLockFile> lockOf(const QDir& folder) {
    auto lock = std::make_unique<QLockFile>(folder.filePath("lock"));
    lock->setStaleLockTime(0); // only a dead owner makes it stale, not age
    return lock->tryLock() ? std::move(lock) : nullptr;
}

} // namespace

Recovery::Recovery(const QString& root) : m_own(QDir(root).filePath(QUuid::createUuid().toString(QUuid::Id128))) {
    for (const QFileInfo& entry : QDir(root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        QDir folder(entry.filePath());
        std::unique_ptr<QLockFile> lock = lockOf(folder);
        if (lock && folder.entryList({"*.toml"}).isEmpty()) {
            lock.reset();
            folder.removeRecursively();
        } else if (lock && !m_orphanLock) {
            m_orphan = folder.path();
            m_orphanLock = std::move(lock);
        }
    }
    m_own.mkpath(".");
    m_lock = lockOf(m_own);
}

void Recovery::keep(const QString& name, const std::string& content) {
    if (content.empty())
        m_own.remove(name);
    else
        writeFile(m_own.filePath(name), content);
}

QStringList Recovery::leftBehind() const {
    QStringList paths;
    if (m_orphanLock)
        for (const QFileInfo& file : QDir(m_orphan).entryInfoList({"*.toml"}, QDir::Files, QDir::Name | QDir::Reversed))
            paths.append(file.filePath());
    return paths;
}

void Recovery::discardLeftBehind() {
    if (std::exchange(m_orphanLock, nullptr))
        QDir(m_orphan).removeRecursively();
}

} // namespace clab
