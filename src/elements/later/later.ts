// The extra with the code of panels and results, which the first letter does not need.
import { session, type Later } from '../../session/later/later.js';
import { CountdownElement } from '../fl-countdown.js';
import { StatsElement } from '../fl-stats.js';
import { define } from '../movable-element.js';
import { panel } from './panel.js';
import { result } from './result.js';
import { styles } from './styles.js';

define('fl-stats', StatsElement);
define('fl-countdown', CountdownElement);

const later: Later = { session, drawings: { panel, result, styles: [styles] } };

export default later;
