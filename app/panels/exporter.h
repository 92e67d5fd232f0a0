#pragma once

#include "app/panels/lab.h"

#include <QTimer>

namespace clab {

class Recorder;
struct Drawing;
struct SnapshotOptions;

/// The export dialog's side of writing files. Its properties say what to write; each export ends in `done` or `failed`.
class Exporter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(clab::Lab* lab MEMBER m_lab NOTIFY changed)
    /// graph, sweep, scene, window, strobe, film or data.
    Q_PROPERTY(QString subject MEMBER m_subject NOTIFY changed)
    Q_PROPERTY(int graph MEMBER m_graph NOTIFY changed)
    Q_PROPERTY(QString size MEMBER m_size NOTIFY changed)
    /// As typed: the time between rows, the frames a second, or the count of flashes.
    Q_PROPERTY(QString rate MEMBER m_rate NOTIFY changed)
    Q_PROPERTY(bool dark MEMBER m_dark NOTIFY changed)
    Q_PROPERTY(bool caption MEMBER m_caption NOTIFY changed)
    Q_PROPERTY(bool semicolons MEMBER m_semicolons NOTIFY changed)
    Q_PROPERTY(double progress MEMBER m_progress NOTIFY progressed)

public:
    explicit Exporter(QObject* parent = nullptr);
    ~Exporter() override;

    Q_INVOKABLE static bool hasEncoder();

    Q_INVOKABLE void write(const QString& path) { begin(path); }
    /// Puts a picture on the clipboard. `done` then has no path.
    Q_INVOKABLE void copy() { begin({}); }
    Q_INVOKABLE void cancel();

signals:
    void changed();
    void progressed();
    void done(const QString& path);
    void failed(const QString& message);

private:
    /// Reports what `work` throws.
    void attempt(const std::function<void()>& work);
    SnapshotOptions options() const;
    Drawing drawing() const;
    void writeNow(const QString& path) const;
    QImage picture() const;
    void deliver(const QImage& picture) const;
    void writeData(const QString& path);
    void begin(const std::optional<QString>& path);
    /// Waits for what the export needs, and then does it, or the next frame of it.
    void proceed();
    void clear();

    Lab* m_lab = nullptr;
    QString m_subject = "scene";
    int m_graph = 0;
    QString m_size = "1920x1080";
    QString m_rate;
    bool m_dark = false;
    bool m_caption = false;
    bool m_semicolons = false;
    double m_progress = 0;

    std::optional<QString> m_path; // none for the clipboard
    std::unique_ptr<Recorder> m_recorder;
    QTimer m_next;
    Job m_job;
};

} // namespace clab
