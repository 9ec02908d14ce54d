from support import FERRY, edited


def test_stories_on_one_frame_get_different_motifs_and_finishing_a_draft_changes_none(project):
    def motifs():
        files = project.build(only="html").files
        covers = (file.path for file in files if file.kind == "image" and file.source)
        return {path.split("/")[1]: project.read(f"build/{path}").split("<title>")[2].split("<")[0] for path in covers}

    for number in range(5):
        title = f"title: Ferry {number}" + "\ndraft: true" * (number == 0)
        project.write(f"installments/ferry-{number}.md", edited(FERRY, ("title: The Last Ferry", title)))
    published = motifs()
    assert len(set(published.values())) == 4
    project.write("installments/ferry-0.md", edited(FERRY, ("title: The Last Ferry", "title: Ferry 0")))
    assert published.items() < motifs().items()
