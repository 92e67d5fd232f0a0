#pragma once

#include <QDir>
#include <QLockFile>

#include <memory>

namespace clab {

/// Keeps copies of unsaved work in a folder that is locked for as long as this program runs.
/// A folder whose owner is gone holds work that was never saved.
class Recovery {
public:
    explicit Recovery(const QString& root);

    /// Removes the copy if `content` is empty. Throws WorkError.
    void keep(const QString& name, const std::string& content);

    /// The files that an earlier run left behind.
    QStringList leftBehind() const;
    void discardLeftBehind();

private:
    QDir m_own;
    std::unique_ptr<QLockFile> m_lock;
    QString m_orphan;
    std::unique_ptr<QLockFile> m_orphanLock;
};

} // namespace clab
