#pragma once

#include "app/panels/document_controller.h"
#include "core/experiment_files/presets.h"

namespace clab {

/// The models, presets and lessons that come with the program. Reading them compiles their models, so lists fill late.
class Gallery : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Lab makes this")
    Q_PROPERTY(QStringList modelTitles READ modelTitles CONSTANT)
    Q_PROPERTY(int modelIndex READ modelIndex NOTIFY changed)
    Q_PROPERTY(QStringList presetTitles READ presetTitles NOTIFY presetsChanged)
    Q_PROPERTY(int presetIndex READ presetIndex NOTIFY changed)
    /// Each model's `title` and `presets`; each of those has a `title`, a `question` and a `thumbnail`.
    Q_PROPERTY(QVariantList shelves MEMBER m_shelves NOTIFY loaded)
    /// Each with a `title` and a `path`.
    Q_PROPERTY(QVariantList lessons MEMBER m_lessons NOTIFY loaded)

public:
    Gallery(DocumentController& controller, QObject* parent) : QObject(parent), m_controller(controller) {}

    /// From now on, lists the presets of the model that is shown.
    Q_INVOKABLE void listPresets();
    /// Fills `shelves` and `lessons`.
    Q_INVOKABLE void load();
    bool busy() const { return m_listing.pending() || m_loading.pending(); }

    static QStringList modelTitles();
    int modelIndex() const;
    QStringList presetTitles() const;
    int presetIndex() const;

    Q_INVOKABLE void openPreset(int model, int preset);
    Q_INVOKABLE void chooseModel(int index) { openPreset(index, 0); }
    Q_INVOKABLE void choosePreset(int index);
    /// Through the lesson; without one, through the model's presets.
    Q_INVOKABLE void turnPage(int by);

signals:
    void changed();
    void presetsChanged();
    void loaded();

private:
    void follow();

    DocumentController& m_controller;
    int m_shelf = -1;
    std::vector<Preset> m_presets;
    QVariantList m_shelves;
    QVariantList m_lessons;
    Job m_listing;
    Job m_loading;
};

} // namespace clab
