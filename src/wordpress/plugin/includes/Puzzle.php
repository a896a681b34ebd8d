<?php

declare(strict_types=1);

namespace FiveLetters;

defined('ABSPATH') || exit;

/** A self-running list: a post whose content is JSON, so that WordPress keeps its revisions. */
final class Puzzle
{
    /** The element's attributes that the writer sets for the whole puzzle. */
    private const SETTINGS = [
        'list-id',
        'word-lang',
        'lang',
        'clues',
        'won-text',
        'won-link',
        'home-url',
        'count',
    ];

    private const DAYS_APART = ['daily' => 1, 'weekly' => 7];

    public \WP_Post $post;
    /** The `List` of src/lists/model.ts. */
    public array $list;
    public array $settings;

    /** @param string|null $content Read in place of the post's own. */
    public function __construct(\WP_Post $post, ?string $content = null)
    {
        // An import or another plugin can write the post, so no shape is taken for granted.
        $data = json_decode($content ?? $post->post_content, true);
        $this->post = $post;
        $this->list = self::listIn($data['list'] ?? []);
        $this->settings = self::texts($data['settings'] ?? [], self::SETTINGS);
        if ($this->settings['word-lang'] === '') {
            // Before version 2, a puzzle had one language, which was English or French.
            $former = $this->settings['lang'] ?: Language::ofScreens(get_locale());
            $this->settings['word-lang'] = $data ? $former : Language::ofSite();
        }
    }

    public static function find(int $id): ?self
    {
        $post = $id > 0 ? get_post($id) : null;
        return $post && $post->post_type === PuzzleType::NAME ? new self($post) : null;
    }

    /** @return self[] */
    public static function all(array $statuses = ['any']): array
    {
        $posts = get_posts([
            'post_type' => PuzzleType::NAME,
            'post_status' => $statuses,
            'numberposts' => -1,
            'orderby' => 'title',
            'order' => 'ASC',
        ]);
        return array_map(fn (\WP_Post $post): self => new self($post), $posts);
    }

    /** It has only ASCII and no `<` or `&`, so the filters of an Author's HTML leave it alone. */
    public function content(): string
    {
        $data = ['list' => $this->list, 'settings' => $this->settings];
        return wp_json_encode($data, JSON_HEX_TAG | JSON_HEX_AMP);
    }

    public function isPublic(): bool
    {
        return $this->post->post_status === 'publish' && $this->post->post_password === '';
    }

    public function isEditable(): bool
    {
        return current_user_can('edit_post', $this->post->ID);
    }

    public function title(): string
    {
        return Attributes::decode($this->post->post_title);
    }

    /**
     * The element's attributes, apart from the words. A weekly list is sent with its dates, so its
     * first day stands in no page, and a cached page stays right when the writer moves that day.
     */
    public function attributes(): array
    {
        ['schedule' => $schedule, 'from' => $from, 'firstIssue' => $first] = $this->list;
        $attributes = $this->settings + [
            'name' => $this->title(),
            'schedule' => $schedule === 'weekly' ? 'dates' : $schedule,
            'from' => $schedule === 'daily' ? $from : '',
            'first-issue' => $schedule === 'daily' ? (string) $first : '',
            'time-zone' => Calendar::zone(),
        ];
        return array_filter($attributes, 'strlen');
    }

    /**
     * The rows, each with its number in `issue` and its opening day, if it has one, in `date`.
     * Readers number a daily list by its days, so there a written number serves only to pin.
     */
    public function issues(): array
    {
        ['schedule' => $schedule, 'from' => $from] = $this->list;
        $step = Calendar::isDate($from) ? self::DAYS_APART[$schedule] ?? 0 : 0;
        $number = $this->list['firstIssue'] - 1;
        $issues = [];
        foreach ($this->list['rows'] as $index => $row) {
            $number = self::number($row['issue']) ?? $number + 1;
            $own = $schedule === 'dates' && Calendar::isDate($row['date']) ? $row['date'] : '';
            $date = $step ? Calendar::add($from, $index * $step) : $own;
            $issues[] = array_merge($row, ['issue' => $number, 'date' => $date]);
        }
        return $issues;
    }

    public static function number(string $text): ?int
    {
        $isSound = preg_match('/^\d+$/D', $text) && (int) $text <= Files::element('highestIssue');
        return $isSound ? ((int) $text ?: null) : null;
    }

    /** The number that is current on a date. A daily list goes on counting when it starts again. */
    public function numberOn(string $date): int
    {
        $dated = array_filter($this->issues(), fn (array $issue): bool => $issue['date'] !== '');
        $opened = array_filter($dated, fn (array $issue): bool => $issue['date'] <= $date);
        $issue = end($opened) ?: reset($dated);
        if (!$issue) {
            return 0;
        }
        $daysOn = max(0, Calendar::daysBetween($issue['date'], $date));
        return $issue['issue'] + ($this->list['schedule'] === 'daily' ? $daysOn : 0);
    }

    /** The issue that has a number, with the `day` attribute that shows it. */
    public function issue(int $number): ?array
    {
        $issues = $this->issues();
        // A row in which the number is written wins over one that was counted to it.
        $place = array_search((string) $number, array_column($this->list['rows'], 'issue'), true);
        $counted = array_column($issues, null, 'issue')[$number] ?? null;
        $found = $place === false ? $counted : $issues[$place];
        if ($this->list['schedule'] !== 'daily') {
            return $found ? $found + ['day' => (string) $number] : null;
        }
        $last = end($issues);
        if (!$found && $last && $last['date'] && $number > $last['issue']) {
            $days = $number - $last['issue'];
            $again = ['issue' => $number, 'date' => Calendar::add($last['date'], $days)];
            $found = $again + $issues[($days - 1) % count($issues)];
        }
        return $found ? $found + ['day' => $found['date']] : null;
    }

    /** The issues that readers may have: those whose day has begun, or all of a sequence. */
    public function openIssues(): array
    {
        $today = Calendar::today();
        $hasOpened = fn (array $issue): bool => $issue['date'] !== '' && $issue['date'] <= $today;
        $issues = $this->issues();
        return $this->list['schedule'] === 'sequence' ? $issues : array_filter($issues, $hasOpened);
    }

    /** The list as readers may have it. A row that has not opened keeps its number and date. */
    public function publicCsv(): string
    {
        $placeOf = fn (array $issue): array => wp_array_slice_assoc($issue, ['issue', 'date']);
        return $this->csv(array_replace(array_map($placeOf, $this->issues()), $this->openIssues()));
    }

    public function wholeCsv(): string
    {
        return $this->csv($this->issues());
    }

    private function csv(array $issues): string
    {
        $unused = ['daily' => ['issue', 'date'], 'sequence' => ['date']];
        $columns = array_diff(Files::element('columns'), $unused[$this->list['schedule']] ?? []);
        $lines = [implode(',', $columns)];
        foreach ($issues as $row) {
            $row['word'] = ($row['word'] ?? '') ?: Files::element('withheld');
            $cells = array_map(fn (string $name): string => (string) ($row[$name] ?? ''), $columns);
            $lines[] = implode(',', array_map([self::class, 'cell'], $cells));
        }
        return implode("\n", $lines) . "\n";
    }

    /** The leading `'` keeps a spreadsheet from running a cell as a formula. */
    private static function cell(string $text): string
    {
        $guarded = preg_replace("/^(?='*[=+@-])/", "'", $text);
        return $text === '' ? '' : '"' . str_replace('"', '""', $guarded) . '"';
    }

    /** @param mixed $given */
    private static function listIn($given): array
    {
        $list = self::texts($given, ['schedule', 'from']);
        if (!in_array($list['schedule'], Files::element('schedules'), true)) {
            $list = ['schedule' => 'weekly', 'from' => Calendar::today()];
        }
        $list['firstIssue'] = max(1, (int) ($given['firstIssue'] ?? 1));
        $rowOf = fn ($cells): array => self::texts($cells, Files::element('columns'));
        $list['rows'] = array_map($rowOf, array_values((array) ($given['rows'] ?? [])));
        return $list;
    }

    /**
     * The named values, each as one line of text.
     *
     * @param mixed $values
     */
    private static function texts($values, array $names): array
    {
        $texts = [];
        foreach ($names as $name) {
            $text = is_string($values[$name] ?? null) ? $values[$name] : '';
            $texts[$name] = trim(preg_replace('/[\t\r\n]+/', ' ', $text));
        }
        return $texts;
    }
}
