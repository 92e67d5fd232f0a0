#pragma once

#include "app/panels/parameter_control.h"
#include "core/experiment/experiment.h"

#include <QQmlListProperty>

namespace clab {

/// The controls for an experiment: one for each shared parameter, and one for each value that a run has of its own.
class ParameterList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Lab makes this")
    Q_PROPERTY(QQmlListProperty<clab::ParameterControl> controls READ controlList NOTIFY controlsChanged)

public:
    ParameterList(ParameterControl::Setter setter, QObject* parent) : QObject(parent), m_setter(std::move(setter)) {}

    const QList<ParameterControl*>& controls() const { return m_controls; }
    QQmlListProperty<ParameterControl> controlList() { return {this, &m_controls}; }
    Q_INVOKABLE clab::ParameterControl* find(const QString& name) const;

    /// Keeps the controls that exist, unless other ones are needed.
    /// With `fromNow`, those that cannot act in mid-run say why.
    void show(const Experiment& experiment, const std::vector<Recipe>& recipes, bool fromNow);
    /// The values that hold at a time.
    void showTime(double time);

signals:
    void controlsChanged();

private:
    /// What a control sets.
    struct Target {
        std::string name;
        std::size_t parameter = 0;
        std::vector<std::size_t> runs;
        std::string runLabel;

        bool operator==(const Target&) const = default;
    };

    static std::vector<Target> targetsOf(const Experiment& experiment);

    ParameterControl::Setter m_setter;
    std::shared_ptr<const Model> m_model;
    std::vector<Recipe> m_recipes;
    std::vector<Target> m_targets;
    QList<ParameterControl*> m_controls;
};

} // namespace clab
