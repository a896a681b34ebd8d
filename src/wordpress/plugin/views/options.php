<?php

/** The box with the settings of a whole puzzle. Expects `$puzzle`. */

namespace FiveLetters;

defined('ABSPATH') || exit;

$fields = PuzzleScreen::seriesField($puzzle) + PuzzleScreen::fields();

?>
<table class="form-table" role="presentation">
    <?php foreach ($fields as $name => $field) : ?>
        <?php $id = "five-letters-$name"; ?>
        <tr>
            <th scope="row">
                <label for="<?php echo esc_attr($id); ?>">
                    <?php echo esc_html($field['label']); ?>
                </label>
            </th>
            <td>
                <?php if (isset($field['options'])) : ?>
                    <select id="<?php echo esc_attr($id); ?>"
                        data-setting="<?php echo esc_attr($name); ?>">
                        <?php foreach ($field['options'] as $value => $text) : ?>
                            <option value="<?php echo esc_attr($value); ?>">
                                <?php echo esc_html($text); ?>
                            </option>
                        <?php endforeach; ?>
                    </select>
                <?php else : ?>
                    <input id="<?php echo esc_attr($id); ?>" class="large-text" type="text"
                        inputmode="<?php echo esc_attr($field['type']); ?>"
                        data-setting="<?php echo esc_attr($name); ?>">
                <?php endif; ?>
            </td>
        </tr>
    <?php endforeach; ?>
    <tr <?php echo Settings::service() ? '' : 'hidden'; ?>>
        <th scope="row"><?php esc_html_e('Results', 'five-letters'); ?></th>
        <td>
            <label>
                <input type="checkbox" data-setting="count" value="true">
                <?php esc_html_e('Count how many people play, and how they do', 'five-letters'); ?>
            </label>
        </td>
    </tr>
</table>
<p class="description">
    <?php esc_html_e('A row’s own message and link take the place of these.', 'five-letters'); ?>
</p>
