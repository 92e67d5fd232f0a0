#pragma once

#include "app/style/numbers.h"
#include "core/analysis/recording.h"
#include "core/theory/sheet.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <memory>

namespace clab {

/// One line of a sheet, with the live value of its left side.
class EquationLine : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("EquationSheet makes these")
    Q_PROPERTY(int section READ section CONSTANT)
    Q_PROPERTY(int idea READ idea CONSTANT)
    Q_PROPERTY(bool holds READ holds NOTIFY changed)
    Q_PROPERTY(QString value READ value NOTIFY changed)
    /// Whether that also gives each term of the right side.
    Q_PROPERTY(bool hasTerms MEMBER m_hasTerms NOTIFY changed)

public:
    EquationLine(std::shared_ptr<const Sheet> sheet, std::size_t index, QObject* parent);

    const Textbook& book() const { return m_sheet->book(); }
    const Textbook::Line& line() const { return book().lines()[m_index]; }
    /// The sheet must have the same line at the same place.
    void setScale(std::shared_ptr<const Sheet> sheet, const Recording& recording);
    void setReading(const Sheet::Reading& reading);

    int section() const { return static_cast<int>(line().section); }
    int idea() const { return static_cast<int>(book().ideaOf(line().left)); }
    bool holds() const { return m_holds; }
    QString value() const { return m_value; }
    /// To the clipboard, as LaTeX or in the syntax of model files.
    Q_INVOKABLE void copy(bool asLatex) const;

signals:
    void changed();

private:
    std::shared_ptr<const Sheet> m_sheet;
    std::size_t m_index;
    double m_largest = 0;
    double m_noise = 0;
    bool m_holds = false;
    bool m_hasTerms = false;
    QString m_value;
};

} // namespace clab
