#include "ui/pages/settings_form.h"

#include <QFormLayout>

#include "app/present/text.h"
#include "ui/widgets/basics.h"

namespace wg {

SettingsForm::SettingsForm(const BenchmarkSpec& spec, QWidget* parent)
    : QWidget(parent), benchmark_(spec.id), preset_(new QComboBox) {
    auto* form = new QFormLayout(this);
    form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    form->setHorizontalSpacing(20);
    const auto addRow = [form](const QString& title, QWidget* field) {
        field->setFixedWidth(360);
        field->setAccessibleName(title);
        form->addRow(withoutMnemonics(title), field);
    };
    for (const auto& preset : presetNames) {
        preset_->addItem(translated(preset.title));
    }
    preset_->setCurrentText(translated(nameOf(presetNames, Preset::Quick).title));
    addRow(tr("Preset"), preset_);
    for (const Axis& axis : spec.axes) {
        if (axis.kind == AxisKind::Choice) {
            auto* box = choices_[axis.key] = new QComboBox;
            box->addItem(tr("As in the preset"));
            for (const Choice& choice : axis.choices) {
                box->addItem(capitalised(translated(choice.title)), qt(choice.value.id()));
            }
            addRow(translated(axis.title), box);
        } else {
            auto* line = numbers_[axis.key] = new QLineEdit;
            line->setPlaceholderText(tr("As in the preset, or %1").arg(told(axis.validValues())));
            addRow(translated(axis.title), line);
        }
    }
    form->addRow(plainLabel(numbers_.empty()
                                ? tr("Run, above, uses these settings.")
                                : tr("Run, above, uses these settings. Put semicolons between several numbers."),
                            Look::Muted));
}

Selection SettingsForm::selection() const {
    Selection selection{{benchmark_}, presetNames[static_cast<std::size_t>(preset_->currentIndex())].value};
    for (const auto& [key, box] : choices_) {
        if (box->currentData().isValid()) {
            selection.settings[key] = {box->currentData().toString().toStdString()};
        }
    }
    for (const auto& [key, line] : numbers_) {
        // Folding makes a Japanese keyboard's semicolon a semicolon.
        for (const QString& typed : line->text().normalized(QString::NormalizationForm_KC).split(';')) {
            if (!typed.trimmed().isEmpty()) {
                selection.settings[key].push_back(typed.toStdString());
            }
        }
    }
    return selection;
}

}  // namespace wg
