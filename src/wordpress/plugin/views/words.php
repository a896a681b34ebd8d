<?php

/** The box that holds the table. */

namespace FiveLetters;

defined('ABSPATH') || exit;

?>
<div id="five-letters-table">
    <p><?php esc_html_e('The table of words needs JavaScript.', 'five-letters'); ?></p>
</div>
<p class="description" id="five-letters-secrecy"></p>
