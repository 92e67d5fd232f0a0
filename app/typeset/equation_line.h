#pragma once

#include "app/style/numbers.h"
#include "core/analysis/recording.h"
#include "core/model/presentation.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace clab {

/// One line of a model's textbook, with the live value of its left side.
class EquationLine : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("EquationSheet makes these")
    Q_PROPERTY(int section READ section CONSTANT)
    Q_PROPERTY(int idea READ idea CONSTANT)
    Q_PROPERTY(bool holds READ holds NOTIFY changed)
    Q_PROPERTY(QString value READ value NOTIFY changed)

public:
    EquationLine(std::shared_ptr<const Presentation> presentation, std::size_t index, QObject* parent);

    const Textbook& book() const;
    const Textbook::Line& line() const { return book().lines()[m_index]; }

    void setRecording(const Recording& recording);
    void setSample(const Sample& sample);

    int section() const { return static_cast<int>(line().section); }
    int idea() const { return static_cast<int>(book().ideaOf(line().left)); }
    bool holds() const { return m_holds; }
    QString value() const { return m_value; }

signals:
    void changed();

private:
    std::shared_ptr<const Presentation> m_presentation;
    std::size_t m_index;
    double m_largest = 0;
    double m_noise = 0;
    bool m_holds = false;
    QString m_value;
};

} // namespace clab
