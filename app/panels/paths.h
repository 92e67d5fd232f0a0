#pragma once

#include <QObject>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace clab {

/// File names, as dialogs need them.
class Paths : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    /// The file that a typed path means: with `~` expanded, in the folder last used if it names none, and with the
    /// extension added if it has none.
    Q_INVOKABLE QString resolved(const QString& path, const QString& extension) const;
    /// The same, but numbered where that file exists.
    Q_INVOKABLE QString unused(const QString& name, const QString& extension) const;
    Q_INVOKABLE void noteUse(const QString& path);

    Q_INVOKABLE static bool exists(const QString& path);
    Q_INVOKABLE static QString pathOf(const QUrl& url) { return url.toLocalFile(); }
    Q_INVOKABLE static QUrl folderOf(const QString& path);

private:
    QString m_folder;
};

} // namespace clab
