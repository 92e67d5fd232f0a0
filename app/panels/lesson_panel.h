#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace clab {

class Lab;

/// The steps of the open lesson.
class LessonPanel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Lab makes this")
    Q_PROPERTY(QString title READ title WRITE setTitle NOTIFY changed)
    Q_PROPERTY(QStringList steps READ steps NOTIFY changed)
    /// The one that is shown, or −1.
    Q_PROPERTY(int step READ step NOTIFY changed)

public:
    explicit LessonPanel(Lab* lab);

    QString title() const;
    void setTitle(const QString& title);
    QStringList steps() const;
    int step() const;

    /// Both take the experiment as it is seen now.
    Q_INVOKABLE void addStep();
    Q_INVOKABLE void replaceStep(int index);
    Q_INVOKABLE void removeStep(int index);
    Q_INVOKABLE void moveStep(int index, int by);
    Q_INVOKABLE void goTo(int index);
    Q_INVOKABLE void close();

signals:
    void changed();
    void stepAdded();

private:
    Lab* m_lab;
};

} // namespace clab
