<?php

/**
 * What the form sends, and why it was not saved. No box holds these, since a box can be closed.
 * Expects `$puzzle`.
 */

namespace FiveLetters;

defined('ABSPATH') || exit;

?>
<?php // WordPress autosaves the field with this id, and types a restored backup into it. ?>
<textarea id="content" name="content" class="screen-reader-text" tabindex="-1" aria-hidden="true"
    autocomplete="off"><?php echo esc_textarea($puzzle->content()); ?></textarea>
<input type="hidden" name="five_letters[version]" autocomplete="off"
    value="<?php echo esc_attr(PuzzleSaving::version($puzzle->post)); ?>">
<input type="hidden" name="five_letters[tab]" value="<?php echo esc_attr(wp_generate_uuid4()); ?>">
<input type="hidden" name="five_letters[agreement]">
<div id="five-letters-refusal" class="notice notice-error inline" role="alert" tabindex="-1" hidden>
    <p></p>
    <p id="five-letters-choices">
        <a class="button" target="_blank" href="<?php echo esc_url(get_edit_post_link()); ?>">
            <?php esc_html_e('See the saved version', 'five-letters'); ?>
        </a>
        <button type="button" class="button">
            <?php esc_html_e('Save anyway', 'five-letters'); ?>
        </button>
    </p>
</div>
