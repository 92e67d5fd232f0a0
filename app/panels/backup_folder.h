#pragma once

#include "core/document/document_files.h"

#include <QDir>
#include <QLockFile>

#include <chrono>

namespace clab {

/// A folder with copies of unsaved work, locked by the program that uses it. One whose owner is gone can be taken over.
class BackupFolder {
public:
    /// Nobody can tell whether a process on another computer lives, so its lock goes stale unless it is renewed.
    static constexpr std::chrono::seconds staleAfter{30};

    explicit BackupFolder(const QString& path);

    /// The newest folder under `root` that holds work and has no owner, or null. Empty ones are removed.
    static std::unique_ptr<BackupFolder> orphanIn(const QString& root);

    /// Takes the folder back too, if it was given up for dead while this computer slept. Throws WorkError.
    void renew();
    /// Throws WorkError.
    void write(const Backup& backup);
    /// Throws InputError.
    Backup read() const;
    void remove();

private:
    QStringList names() const { return m_folder.entryList({"*.toml"}, QDir::Files); }

    QDir m_folder;
    QLockFile m_lock;
    Backup m_written;
};

} // namespace clab
