#include "app/panels/paths.h"

#include <QDir>
#include <QStandardPaths>

namespace clab {

QString Paths::resolved(const QString& path, const QString& extension) const {
    QString file = QDir::fromNativeSeparators(path.trimmed());
    if (file.startsWith("~/"))
        file.replace(0, 1, QDir::homePath());
    if (!QFileInfo(file).fileName().isEmpty() && QFileInfo(file).suffix().isEmpty() && !QFileInfo(file).isDir())
        file += "." + extension;
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    const QString usual = QFileInfo(documents).isDir() ? documents : QDir::homePath();
    return QDir(m_folder.isEmpty() ? usual : m_folder).absoluteFilePath(file);
}

QString Paths::unused(const QString& name, const QString& extension) const {
    QString path = resolved(name, extension);
    for (int number = 2; exists(path); ++number)
        path = resolved(QString("%1-%2").arg(name).arg(number), extension);
    return path;
}

void Paths::noteUse(const QString& path) {
    m_folder = QFileInfo(path).absolutePath();
}

bool Paths::exists(const QString& path) {
    return QFileInfo(path).isFile();
}

QUrl Paths::folderOf(const QString& path) {
    return QUrl::fromLocalFile(QFileInfo(path).absolutePath());
}

} // namespace clab
