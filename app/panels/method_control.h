#pragma once

#include "app/panels/lab.h"

#include <QPointer>

namespace clab {

/// The control for a method of integration: the shared one, or one run's.
class MethodControl : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(clab::Lab* lab READ lab WRITE setLab NOTIFY changed)
    /// The place of the run, or −1 for the shared method.
    Q_PROPERTY(int run READ run WRITE setRun NOTIFY changed)
    /// Whether it has any effect. The rest means nothing otherwise.
    Q_PROPERTY(bool relevant READ relevant NOTIFY changed)
    /// Whether the experiment came with a fixed step here, which is then one of its sliders.
    Q_PROPERTY(bool featured READ featured NOTIFY changed)
    /// Whose method it is; nothing if there is only one.
    Q_PROPERTY(QString owner READ owner NOTIFY changed)
    Q_PROPERTY(QStringList options READ options NOTIFY changed)
    Q_PROPERTY(int option READ option NOTIFY changed)
    /// Whether the run just takes the shared method.
    Q_PROPERTY(bool follows READ follows NOTIFY changed)
    Q_PROPERTY(bool hasStep READ hasStep NOTIFY changed)
    Q_PROPERTY(QString stepText READ stepText NOTIFY changed)
    Q_PROPERTY(QString stepUnit READ stepUnit NOTIFY changed)
    /// The step on a logarithmic slider, from 0 to 1.
    Q_PROPERTY(double stepPosition READ stepPosition NOTIFY changed)
    Q_PROPERTY(bool projects READ projects NOTIFY changed)
    Q_PROPERTY(QString error READ error NOTIFY changed)

public:
    using QObject::QObject;

    Lab* lab() const { return m_lab; }
    void setLab(Lab* lab);
    int run() const { return m_run; }
    void setRun(int run);

    bool relevant() const { return m_relevant; }
    bool featured() const { return m_featured; }
    QString owner() const { return m_owner; }
    QStringList options() const;
    int option() const;
    bool follows() const { return m_follows; }
    bool hasStep() const { return m_method.hasFixedStep() && !m_follows; }
    QString stepText() const { return unit().fieldText(m_method.step); }
    QString stepUnit() const { return unit().text; }
    double stepPosition() const;
    bool projects() const { return m_method.projects; }
    QString error() const { return m_error; }

    Q_INVOKABLE void choose(int option);
    Q_INVOKABLE void typeStep(const QString& text);
    Q_INVOKABLE void slideStep(double position);
    Q_INVOKABLE void setProjection(bool projects);

signals:
    void changed();

private:
    DisplayUnit unit() const { return DisplayUnit("s", m_usualStep); }
    void refresh();
    void apply(const std::function<void(MethodSetup&)>& change);

    QPointer<Lab> m_lab;
    int m_run = -1;
    bool m_relevant = false;
    bool m_featured = false;
    bool m_follows = false;
    QString m_owner;
    Method m_method;
    double m_usualStep = 1;
    QString m_error;
};

} // namespace clab
