<?php

/** The box that holds the table. Expects `$puzzle`. */

namespace FiveLetters;

defined('ABSPATH') || exit;

PuzzleScreen::nonceField($puzzle);

?>
<input type="hidden" name="five_letters[list]"
    value="<?php echo esc_textarea(wp_json_encode($puzzle->list)); ?>">
<input type="hidden" name="five_letters[list-id]"
    value="<?php echo esc_textarea($puzzle->settings['list-id']); ?>">
<div id="five-letters-refusal" class="notice notice-error inline" role="alert" tabindex="-1" hidden>
    <p></p>
</div>
<div id="five-letters-table" data-status="<?php echo esc_attr($puzzle->post->post_status); ?>">
    <p><?php esc_html_e('The table of words needs JavaScript.', 'five-letters'); ?></p>
</div>
<p class="description" id="five-letters-secrecy"></p>
