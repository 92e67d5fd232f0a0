#pragma once

#include "core/theory/sheet.h"
#include "core/theory/theory.h"

#include <QObject>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

#include <memory>

Q_MOC_INCLUDE("app/panels/editor.h")

namespace clab {

class Editor;

/// The conserved quantities and the equilibria of a run, in words, and what a click on one of them does.
class TheoryLists : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("EquationSheet makes this")
    /// Each with a `title` and a `reason`, and whether it `hasFormula` for a graph.
    Q_PROPERTY(QVariantList conserved MEMBER m_conserved NOTIFY changed)
    Q_PROPERTY(QString heading READ heading NOTIFY changed)
    /// Each with its `place`, its `stability` in words and as `isStable`, and the `rates` and `shapes` of its modes.
    Q_PROPERTY(QVariantList equilibria READ equilibria NOTIFY changed)
    Q_PROPERTY(QString notes READ notes NOTIFY changed)
    /// Of the motion about the start, if that is steady.
    Q_PROPERTY(QStringList eigenvalues READ eigenvalues NOTIFY changed)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)

public:
    /// All the work, which any thread may do.
    struct Contents {
        Contents(const Recipe& recipe, double duration, const Heartbeat& heartbeat);

        Theory theory;
        QVariantList equilibria;
        std::pair<std::string, std::string> phasePlane;
    };

    using QObject::QObject;

    /// Both are null while there is nothing to show.
    void show(std::shared_ptr<const Contents> contents, std::shared_ptr<const Sheet> sheet);

    QString heading() const;
    QVariantList equilibria() const { return m_contents ? m_contents->equilibria : QVariantList(); }
    QString notes() const;
    QStringList eigenvalues() const;
    QString verdict() const;

    /// At rest there for a mode of −1.
    Q_INVOKABLE void start(clab::Editor* editor, int equilibrium, int mode) const;
    Q_INVOKABLE void graphConserved(clab::Editor* editor, int index) const;
    Q_INVOKABLE static void graphPotential(clab::Editor* editor);
    Q_INVOKABLE static void graphModes(clab::Editor* editor);
    Q_INVOKABLE void graphPortrait(clab::Editor* editor) const;

signals:
    void changed();

private:
    std::shared_ptr<const Contents> m_contents;
    std::shared_ptr<const Sheet> m_sheet;
    QVariantList m_conserved;
};

} // namespace clab
