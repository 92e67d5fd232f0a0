#pragma once

#include "app/bridge/lab.h"

#include <QUrl>

namespace clab {

/// The export dialog's side of writing files. Each export ends in `done` or `failed`.
class Exporter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(clab::Lab* lab MEMBER m_lab NOTIFY labChanged)

public:
    using QObject::QObject;
    ~Exporter() override;

    /// Such as "…/pendulum-scene.png", in the folder of the last export.
    Q_INVOKABLE QString suggestedPath(const QString& what, const QString& extension) const;
    /// The file that a typed path means: with `~` expanded, and with the extension added if it has none.
    Q_INVOKABLE QString resolved(const QString& path, const QString& extension) const;
    Q_INVOKABLE static bool exists(const QString& path);
    Q_INVOKABLE static QString pathOf(const QUrl& url) { return url.toLocalFile(); }
    Q_INVOKABLE static QUrl urlOf(const QString& path) { return QUrl::fromLocalFile(path); }

    Q_INVOKABLE void exportGraph(int index, const QString& size, const QString& path);
    Q_INVOKABLE void exportScene(const QString& size, const QString& path);
    Q_INVOKABLE void exportWindow(const QString& size, bool dark, const QString& path);
    /// Works in the background, until cancelled.
    Q_INVOKABLE void exportData(const QString& every, const QString& path);
    Q_INVOKABLE void cancel() { m_cancelled = true; }

signals:
    void labChanged();
    void done(const QString& path);
    void failed(const QString& message);

private:
    void attempt(const QString& path, const std::function<void()>& write);

    Lab* m_lab = nullptr;
    QString m_folder;
    std::atomic<bool> m_cancelled = false;
    QThreadPool m_pool;
};

} // namespace clab
